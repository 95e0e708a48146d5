//! Which elements a rule is for.

use roxmltree::Node;
use simplecss::{AttributeOperator, PseudoClass, Selector};

/// simplecss has no `:root`, so that becomes a test for this attribute, which weighs the same.
const ROOT: &str = "-root-element";

/// The selector as simplecss should be given it.
pub fn spelt(selector: &str) -> String {
    selector.replace(":root", &format!("[{ROOT}]"))
}

pub fn matches(selector: &Selector<'_>, node: Node<'_, '_>) -> bool {
    selector.matches(&Element(node))
}

struct Element<'a, 'input>(Node<'a, 'input>);

impl simplecss::Element for Element<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator<'_>) -> bool {
        if name == ROOT {
            return self.0.parent_element().is_none();
        }
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    /// On paper nothing is hovered over, visited or in focus.
    fn pseudo_class_matches(&self, class: PseudoClass<'_>) -> bool {
        class == PseudoClass::FirstChild && self.0.prev_sibling_element().is_none()
    }
}
