//! Trails as they are drawn.

use super::*;
use crate::draw::Item;
use crate::geometry::{Point, Rect, distance, distance_squared_to};
use crate::style::{Scale, Tile};

/// Each text that a drawing holds, with its middle.
fn texts(items: &[Item]) -> Vec<(String, Point)> {
    let text = |item: &Item| match item {
        Item::Text(text) => Some((text.line.text.clone(), item.ink()?.center())),
        _ => None,
    };
    items.iter().filter_map(text).collect()
}

fn passed_by(route: &[Point], tokens: &[(String, Point)]) -> Vec<String> {
    let mut read = Vec::new();
    for pair in route.windows(2) {
        let is_near = |at: Point| distance_squared_to([pair[0], pair[1]], at) < 1.0;
        let mut passed: Vec<_> = tokens.iter().filter(|token| is_near(token.1)).collect();
        passed.sort_by(|a, b| distance(pair[0], a.1).total_cmp(&distance(pair[0], b.1)));
        read.extend(passed);
    }
    read.dedup();
    read.into_iter().map(|token| token.0.clone()).collect()
}

fn tile() -> Tile {
    Tile {
        header: Rect::ZERO,
        heading: Rect::ZERO,
        prompt: Rect::new(0.0, 0.0, 540.0, 30.0),
        stage: Rect::new(0.0, 30.0, 540.0, 660.0),
        boxes: Rect::new(0.0, 660.0, 540.0, 700.0),
        note: Rect::ZERO,
        scale: Scale { length: 1.0, text: 1.0 },
        has_pictures: false,
    }
}

#[test]
fn each_trail_reads_back_off_the_drawn_route() {
    let trails = [
        ("word = \"ÉLÉPHANT\"", "É L É P H A N T"),
        ("count_by = 3, start = 12", "12 15 18 21 24 27 30 33 36 39"),
    ];
    for (grid, _) in Grid::ALL {
        for (trail, answer) in trails {
            let section = Bench::new(&format!(
                "count = 3\nsize = 14\ngrid = \"{grid}\"\nshape = [\"none\", \"heart\"]\n\
                 trail = {{ {trail} }}"
            ));
            for made in section.make(&Mazes, 5) {
                let drawing = &made.downcast::<Maze>().unwrap().drawing;
                let mut canvas = section.canvas();
                let at = made.draw_puzzle(&mut canvas, &tile(), None);
                let area = at.transform_rect_bbox(drawing.bounds);
                let mut tokens = texts(&canvas.finish().0);
                tokens.retain(|(text, at)| area.contains(*at) && text.chars().count() < 4);

                let read =
                    passed_by(&drawing.route.transformed(at).flattened(1.0).concat(), &tokens);
                assert_eq!(read.join(" "), answer, "{grid}");
                assert!(tokens.len() >= read.len() + 3, "{grid}: too few wrong tokens");

                let mut canvas = section.canvas();
                made.draw_answer(&mut canvas, tile().boxes);
                let boxed =
                    Vec::from_iter(texts(&canvas.finish().0).into_iter().map(|text| text.0));
                assert_eq!(boxed, read);
            }
        }
    }
}
