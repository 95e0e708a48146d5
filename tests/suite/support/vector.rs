//! The paths of an SVG file, as polygons in millimetres from its top left corner.

use kurbo::{Affine, BezPath, PathEl, Point, Rect};
use resvg::tiny_skia::PathSegment;
use resvg::usvg::{self, Node};

pub type Polygon = Vec<Point>;

pub fn tree(file: &[u8]) -> usvg::Tree {
    usvg::Tree::from_data(file, &usvg::Options::default(), &usvg::Resolvers::default()).unwrap()
}

pub fn polygons(group: &usvg::Group) -> Vec<Polygon> {
    let of_node = |node: &Node| match node {
        Node::Group(group) => polygons(group),
        Node::Path(path) => flattened(path),
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of_node).collect()
}

fn flattened(path: &usvg::Path) -> Vec<Polygon> {
    let point = |p: resvg::tiny_skia::Point| Point::new(p.x.into(), p.y.into());
    let element = |segment| match segment {
        PathSegment::MoveTo(p) => PathEl::MoveTo(point(p)),
        PathSegment::LineTo(p) => PathEl::LineTo(point(p)),
        PathSegment::QuadTo(a, p) => PathEl::QuadTo(point(a), point(p)),
        PathSegment::CubicTo(a, b, p) => PathEl::CurveTo(point(a), point(b), point(p)),
        PathSegment::Close => PathEl::ClosePath,
    };
    let t = path.abs_transform();
    let to_mm = Affine::scale(25.4 / 96.0)
        * Affine::new([t.sx, t.ky, t.kx, t.sy, t.tx, t.ty].map(f64::from));
    let mut polygons: Vec<Polygon> = Vec::new();
    kurbo::flatten(
        to_mm * path.data().segments().map(element).collect::<BezPath>(),
        0.01,
        |element| match element {
            PathEl::MoveTo(point) => polygons.push(vec![point]),
            PathEl::LineTo(point) => polygons.last_mut().unwrap().push(point),
            _ => {}
        },
    );
    polygons
}

pub fn bounds(polygon: &[Point]) -> Rect {
    polygon
        .iter()
        .fold(Rect::from_points(polygon[0], polygon[0]), |bounds, &point| bounds.union_pt(point))
}

/// Each symbol of a card: its name, and its polygons.
pub fn symbols(card: &[u8]) -> Vec<(String, Vec<Polygon>)> {
    let (document, tree) =
        (roxmltree::Document::parse(str::from_utf8(card).unwrap()).unwrap(), tree(card));
    let symbol = |node: roxmltree::Node| {
        let name = node.attribute(("http://www.inkscape.org/namespaces/inkscape", "label"))?;
        node.attribute("transform")?;
        let Node::Group(group) = tree.node_by_id(node.attribute("id")?)? else { return None };
        Some((name.to_owned(), polygons(group)))
    };
    document.descendants().filter_map(symbol).collect()
}
