//! What a session answers. A test writes these types out for the page, as `protocol.d.ts`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::change::Changed;
use super::emoji::Emoji;
use super::import::ImportReport;
use super::import::list::ListPreview;
use super::job::Job;
use super::lessons::Lesson;
use super::print::PrintSummary;
use super::review::Cutout;
use super::save::ZipSummary;
use super::state::State;
use crate::layout::Placement;

/// The answer to a [`Call`](super::Call).
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    /// The text of a JSON value.
    Json(String),
    /// An SVG file.
    Svg(Vec<u8>),
    /// A file to save.
    File(Vec<u8>),
    /// Nothing was done. This is the text of a JSON object, whose `problems` say why.
    Refused(String),
    /// There is no such kind of page.
    NotFound,
    /// Nothing was done yet. Run these, give their results to
    /// [`Session::finish`](crate::Session::finish), and make the same call again.
    Jobs(Vec<Job>),
}

macro_rules! json_replies {
    ($($call:ident: $type:ty,)*) => {
        /// What [`Reply::Json`] holds, under the name of the call that it answers.
        #[derive(Serialize)]
        #[serde(untagged)]
        pub enum Json {
            $($call($type),)*
        }

        /// The type of each call's JSON reply.
        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[ts(tag = "call", content = "reply", rename_all = "kebab-case")]
        #[allow(dead_code)]
        enum JsonReply {
            $($call($type),)*
        }
    };
}

json_replies! {
    State: Box<State>,
    Change: Changed,
    Region: (),
    Models: (),
    Emoji: Vec<Emoji>,
    Lessons: Vec<Lesson>,
    Import: Vec<ImportReport>,
    Attach: String,
    Discard: (),
    List: ListPreview,
    Placements: Vec<Placement>,
    Card: Card,
    Smallest: BTreeMap<String, f64>,
    Cutout: Cutout,
    PrintJob: PrintSummary,
    Contents: ZipSummary,
}

impl From<Json> for Reply {
    fn from(json: Json) -> Self {
        Self::Json(serde_json::to_string(&json).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use ts_rs::{Config, TS, TypeVisitor};

    use crate::session::{Call, problem::Refusal};

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/studio/protocol.d.ts");
    const HOW: &str = "UPDATE_PROTOCOL=1 cargo test --lib protocol";

    /// The declarations of the visited types and of all that they mention, by name.
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new().with_large_int("number");
            if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
                let docs = T::docs().unwrap_or_default();
                self.0.insert(T::ident(&config), format!("\n{docs}export {}\n", T::decl(&config)));
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_pages_protocol_types_are_current() {
        let mut all = Declarations(BTreeMap::new());
        all.visit::<Call>();
        all.visit::<super::JsonReply>();
        all.visit::<Refusal>();
        let mut text = format!("// Generated from the types in `src/session` by `{HOW}`.\n");
        text.extend(all.0.into_values());
        let text = text.replace(" \n", "\n");
        if std::env::var_os("UPDATE_PROTOCOL").is_some() {
            std::fs::write(FILE, &text).unwrap();
        }
        let committed = std::fs::read_to_string(FILE).unwrap().replace('\r', "");
        assert!(committed == text, "{FILE} is stale; run {HOW}");
    }
}
