//! A display list in the making, with the book's type and inks at hand.

use crate::diagnostic::{Diagnostic, Place};
use crate::draw::{Colour, Item, Path, Picture, Shape};
use crate::geometry::{Point, Rect};
use crate::maze::{Look, THINNEST};
use crate::plan::LEAST_TYPE;
use crate::spec::{Palette, RouteStyle, Spec, Walls};
use crate::text::{Align, Block, Face};

/// How text is set. It wraps and shrinks from `size` down until it fits.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub face: &'a Face,
    pub size: f64,
    pub colour: Colour,
    pub align: Align,
    /// Where it stands in its frame: 0 at the top, 1 at the bottom.
    pub drop: f64,
}

impl Type<'_> {
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn dropped(self, drop: f64) -> Self {
        Self { drop, ..self }
    }

    pub fn set(&self, text: &str, frame: Rect) -> Option<Block> {
        Block::fit(self.face, text, LEAST_TYPE..=self.size.max(LEAST_TYPE), frame.size())
    }
}

pub struct Canvas<'a> {
    pub spec: &'a Spec,
    pub palette: Palette,
    /// Whether the printer wants all dark text in solid black.
    pub black_text: bool,
    /// What a fault is laid to.
    pub place: &'a Place,
    items: Vec<Item>,
    faults: Vec<Diagnostic>,
}

impl<'a> Canvas<'a> {
    pub fn new(spec: &'a Spec) -> Self {
        let (palette, black_text) = (spec.style.palette, spec.print.limits().black_text);
        Self {
            spec,
            palette,
            black_text,
            place: &spec.place,
            items: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn finish(mut self) -> (Vec<Item>, Vec<Diagnostic>) {
        self.items.shrink_to_fit();
        (self.items, self.faults)
    }

    pub fn report(&mut self, fault: Diagnostic) {
        self.faults.push(fault.at(self.place));
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    pub fn extend(&mut self, items: impl IntoIterator<Item = Item>) {
        self.items.extend(items);
    }

    pub fn body(&self, size: f64) -> Type<'a> {
        let size = size.max(LEAST_TYPE);
        Type {
            face: &self.spec.style.body,
            size,
            colour: Colour::BLACK,
            align: Align::Centre,
            drop: 0.5,
        }
    }

    pub fn heading(&self, size: f64) -> Type<'a> {
        Type { face: &self.spec.style.heading, colour: self.palette.heading, ..self.body(size) }
    }

    /// Sets text in `frame`, and returns the box that it took.
    pub fn text(&mut self, text: &str, style: Type<'_>, frame: Rect) -> Rect {
        if let Some(block) = style.set(text, frame) {
            return self.block(&block, style, frame);
        }
        if !text.is_empty() {
            let start: String = text.chars().take(40).collect();
            let more = if start.len() < text.len() { "..." } else { "" };
            let cause = format!(
                "the text \"{start}{more}\" does not fit its place, even at {LEAST_TYPE} pt"
            );
            let help = "shorten it, or use a larger page or fewer mazes to a page";
            self.report(Diagnostic::error("text-too-long", cause).advise(help));
        }
        Rect::from_center_size(frame.center(), (0.0, 0.0))
    }

    /// For a running title, which may end in an ellipsis.
    pub fn shortened(&mut self, text: &str, style: Type<'_>, frame: Rect) {
        let text = text.replace('\n', " ");
        let ends: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        let block = style.set(&text, frame).or_else(|| {
            let fits = |&end: &usize| {
                (style.face.line(&cut(end)).advance + 0.2) * LEAST_TYPE <= frame.width()
            };
            style.set(&cut(ends[ends.partition_point(fits).checked_sub(1)?]), frame)
        });
        block.inspect(|block| _ = self.block(block, style, frame));
    }

    pub fn block(&mut self, block: &Block, style: Type<'_>, frame: Rect) -> Rect {
        let top = frame.y0 + (frame.height() - block.height()) * style.drop;
        let colour = if self.black_text && style.colour != Colour::WHITE {
            Colour::BLACK
        } else {
            style.colour
        };
        self.items.extend(block.items(Rect { y0: top, ..frame }, style.align, colour));
        let left = match style.align {
            Align::Left | Align::Start => frame.x0,
            Align::Centre => frame.center().x - block.width() / 2.0,
            Align::Right => frame.x1 - block.width(),
        };
        Rect::from_origin_size((left, top), (block.width(), block.height()))
    }

    /// A level line whose ink runs from `x0` to `x1`.
    pub fn rule(&mut self, x0: f64, x1: f64, y: f64, colour: Colour, width: f64) {
        let width = width.max(THINNEST);
        if x1 - x0 > width {
            let ends = [Point::new(x0 + width / 2.0, y), Point::new(x1 - width / 2.0, y)];
            self.add(Shape::new(Path::line(&ends)).stroked(colour, width));
        }
    }

    /// A box whose ink stays inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f64, colour: Colour, width: f64) {
        let width = width.max(THINNEST);
        let path = Path::rounded_rect(rect.inflate(-width / 2.0, -width / 2.0), radius);
        self.add(Shape::new(path).stroked(colour, width));
    }

    /// Five stars in a row that fills `rect`, `level` of them solid.
    pub fn stars(&mut self, level: usize, rect: Rect, colour: Colour) {
        let pitch = rect.width() / 5.0;
        let star = |at: usize| {
            let centre =
                Point::new(rect.x0 + pitch * (at as f64 + 0.5), rect.center().y + 0.04 * pitch);
            let shape = Shape::new(Path::star(centre, 0.47 * pitch - THINNEST / 2.0, 5, 0.48));
            Shape { fill: (at < level).then_some(colour), ..shape.stroked(colour, THINNEST) }.into()
        };
        self.add(Item::Group((0..5).map(star).collect()));
    }

    /// A picture inside `frame`, with no line thinner or tint paler than the printer can print.
    pub fn picture(&mut self, picture: &Picture, frame: Rect) {
        let mut item = picture.placed(frame.inflate(-THINNEST / 2.0, -THINNEST / 2.0));
        let (tint, for_copier) = (self.spec.print.limits().tint, self.spec.worksheet.is_some());
        item.restyle(&|shape| {
            let ink = |colour: Colour| match for_copier && colour.coverage() < 0.5 {
                true => Colour::WHITE,
                false => colour.at_least(tint),
            };
            shape.fill = shape.fill.map(ink);
            if let Some(stroke) = &mut shape.stroke {
                (stroke.colour, stroke.width) = (ink(stroke.colour), stroke.width.max(THINNEST));
            }
        });
        self.add(item);
    }

    /// An area that leads to a page, on a screen.
    pub fn link(&mut self, area: Rect, page: usize) {
        if self.spec.print.for_screen {
            self.add(Item::Link(area, page));
        }
    }

    pub fn puzzle_look(&self) -> Look {
        let (theme, palette) = (&self.spec.style.theme, &self.palette);
        let (weight, heaviest) = theme.wall_weight();
        // A sheet that is copied thirty times gets less toner and no pale tints.
        let for_copier = self.spec.worksheet.is_some();
        let is_bare = palette.core == Colour::WHITE && !for_copier;
        Look {
            wall: palette.wall,
            core: palette.core,
            weave_core: if is_bare { Colour::tint(0.25) } else { palette.core },

            weight,
            heaviest: if for_copier { heaviest.min(3.0) } else { heaviest },
            hollow: theme.walls == Walls::Hollow,
            route: None,
        }
    }

    pub fn solution_look(&self) -> Look {
        let (style, look) = (self.spec.style.theme.solution, self.puzzle_look());
        let colour = if style == RouteStyle::Coloured { self.palette.route } else { Colour::BLACK };
        let plain =
            Look::plain(self.palette.solved_wall, look.weight.min(0.14), look.heaviest.min(3.0));
        Look { route: Some((colour, style == RouteStyle::Dashed)), ..plain }
    }
}
