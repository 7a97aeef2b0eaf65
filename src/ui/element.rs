//! A description of what should be on screen. Screens build one each frame, and `mount` makes the
//! entities match it.

use bevy::prelude::*;

use super::Scrolling;
use super::art::Art;
use super::canvas::SCROLLBAR_WIDTH;
use super::widget::{Actions, Widget};
use crate::core::Phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Box,
    Text(Words),
    Field(Words, Field),
    Art(Art),
    Scrolling(Scrolling),
    Anchor(Anchor),
    Image(Handle<Image>),
}

/// On a node that keeps room on the page for a side's bowl, which stands on the table under it.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Anchor(pub inarow_engine::Side);

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub phrase: Phrase,
    pub size: f32,
    pub colour: Color,
    pub bold: bool,
    pub centred: bool,
    pub wraps: bool,
    /// A screen reader says it when it appears or changes.
    pub is_announced: bool,
    /// Wider than this, it ends in an ellipsis.
    pub widest: Option<f32>,
}

impl Words {
    /// Blending in linear light thins dark strokes, and the heavier font makes up for it.
    pub fn is_drawn_bold(&self) -> bool {
        self.bold || self.colour.luminance() < 0.15
    }
}

/// Text that can be edited.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// In characters.
    pub limit: usize,
    /// In view at once. With one, its first value starts selected.
    pub lines: u8,
    pub caret: Color,
    pub selection: Color,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    pub node: Node,
    pub fill: Color,
    pub border: Color,
    pub shadow: Option<Color>,
    pub angle: f32,
    pub content: Content,
    pub widget: Option<Widget>,
}

/// An element: a node with its looks, its behaviour and its children.
#[derive(Clone)]
pub struct El {
    /// Boxed, since each step of building an element moves it.
    pub(super) style: Box<Style>,
    /// The fill and the border while it has the focus.
    pub(super) focus_colours: Option<(Color, Color)>,
    pub(super) focus_rise: f32,
    keeps_direction: bool,
    pub(super) actions: Option<Actions>,
    pub(super) children: Vec<El>,
}

impl El {
    fn new(content: Content, node: Node) -> El {
        let style = Style {
            node: Node {
                flex_shrink: 0.0,
                ..node
            },
            fill: Color::NONE,
            border: Color::NONE,
            shadow: None,
            angle: 0.0,
            content,
            widget: None,
        };
        El {
            style: Box::new(style),
            focus_colours: None,
            focus_rise: 0.0,
            keeps_direction: false,
            actions: None,
            children: Vec::new(),
        }
    }

    pub fn empty() -> El {
        El::new(Content::Box, Node::default())
    }

    /// Covers its parent.
    pub fn sheet() -> El {
        El::empty().covering()
    }

    pub fn row(gap: f32) -> El {
        El::empty().node(|node| {
            node.align_items = AlignItems::Center;
            node.column_gap = px(gap);
            node.row_gap = px(gap);
        })
    }

    pub fn column(gap: f32) -> El {
        El::empty().node(|node| {
            node.flex_direction = FlexDirection::Column;
            node.row_gap = px(gap);
        })
    }

    /// A column that fills `rect` of its parent. A screen has one at most.
    pub fn scrolling(kind: Scrolling, rect: Rect) -> El {
        let node = Node {
            flex_direction: FlexDirection::Column,
            overflow: Overflow::scroll_y(),
            padding: UiRect::right(px(SCROLLBAR_WIDTH)),
            ..default()
        };
        El::new(Content::Scrolling(kind), node).at(rect)
    }

    pub fn text(phrase: Phrase, size: f32, colour: Color) -> El {
        let words = Words {
            phrase,
            size,
            colour,
            bold: false,
            centred: false,
            wraps: false,
            is_announced: false,
            widest: None,
        };
        El::new(Content::Text(words), Node::default()).shrinking()
    }

    /// `unit` is the size of one cell.
    pub fn art(art: Art, unit: f32) -> El {
        let size = art.extent() * unit;
        El::new(Content::Art(art), Node::default()).size(size.x, size.y)
    }

    pub fn image(image: Handle<Image>, size: f32) -> El {
        El::new(Content::Image(image), Node::default()).size(size, size)
    }

    pub fn anchor(anchor: Anchor, size: f32) -> El {
        El::new(Content::Anchor(anchor), Node::default()).size(size, size)
    }

    /// A straight line with round ends, between two points of its parent.
    pub fn line(from: Vec2, to: Vec2, width: f32, colour: Color) -> El {
        let line = El::empty()
            .size(from.distance(to) + width, width)
            .radius(width / 2.0)
            .fill(colour);
        line.around(from.midpoint(to))
            .turned((to - from).to_angle())
    }

    pub fn node(mut self, change: impl FnOnce(&mut Node)) -> El {
        change(&mut self.style.node);
        self
    }

    fn words(mut self, change: impl FnOnce(&mut Words)) -> El {
        if let Content::Text(words) = &mut self.style.content {
            change(words);
        }
        self
    }

    pub fn bold(self) -> El {
        self.words(|words| words.bold = true)
    }

    pub fn announced(self) -> El {
        self.words(|words| words.is_announced = true)
    }

    /// Breaks text into lines no wider than `width`.
    pub fn wrapped(self, width: f32) -> El {
        self.words(|words| words.wraps = true)
            .width(width)
            .node(|node| node.flex_shrink = 0.0)
    }

    /// Keeps text on one line, and ends it in an ellipsis if it would be wider than `width`.
    pub fn fit(self, width: f32) -> El {
        self.words(|words| words.widest = Some(width))
    }

    /// Ends wrapped text in an ellipsis where it would take more than `count` lines.
    pub fn lines(self, count: u8) -> El {
        // The end of each line but the last is left for the word that did not fit.
        const LEFT_OVER: f32 = 90.0;
        match self.style.node.width {
            Val::Px(width) => self.fit(width + f32::from(count - 1) * (width - LEFT_OVER)),
            _ => self,
        }
    }

    /// Centres its children, or its lines.
    pub fn centred(self) -> El {
        self.words(|words| words.centred = true).node(|node| {
            node.align_items = AlignItems::Center;
            node.justify_content = JustifyContent::Center;
        })
    }

    pub fn width(self, width: f32) -> El {
        self.node(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> El {
        self.node(|node| node.height = px(height))
    }

    pub fn size(self, width: f32, height: f32) -> El {
        self.width(width).height(height)
    }

    /// Lets it be narrower than its contents. A line of text is then drawn smaller.
    pub fn shrinking(self) -> El {
        self.node(|node| {
            (node.flex_shrink, node.min_width, node.max_width) = (1.0, px(0), percent(100))
        })
    }

    /// Keeps its order in a right-to-left language.
    pub fn left_to_right(mut self) -> El {
        self.keeps_direction = true;
        self
    }

    /// Mirrors its rows, and starts its texts on the right.
    pub(super) fn mirror(&mut self) {
        if !self.keeps_direction {
            self.style.node.direction = InlineDirection::Rtl;
            self.children.iter_mut().for_each(El::mirror);
        }
    }

    pub fn grow(self) -> El {
        self.node(|node| node.flex_grow = 1.0)
    }

    /// Lets a row run on to further lines.
    pub fn flowing(self) -> El {
        self.node(|node| {
            node.flex_wrap = FlexWrap::Wrap;
            node.align_content = AlignContent::Center;
        })
    }

    pub fn covering(self) -> El {
        self.node(|node| {
            node.position_type = PositionType::Absolute;
            node.width = percent(100);
            node.height = percent(100);
        })
    }

    /// Fills `rect` of its parent.
    pub fn at(self, rect: Rect) -> El {
        self.size(rect.width(), rect.height()).node(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
        })
    }

    /// Puts the middle of an element of fixed size at `centre` of its parent.
    pub fn around(self, centre: Vec2) -> El {
        let size = match (self.style.node.width, self.style.node.height) {
            (Val::Px(width), Val::Px(height)) => vec2(width, height),
            _ => Vec2::ZERO,
        };
        self.at(Rect::from_center_size(centre, size))
    }

    pub fn pad(self, across: f32, down: f32) -> El {
        self.node(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    pub fn radius(self, radius: f32) -> El {
        self.node(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn fill(mut self, colour: Color) -> El {
        self.style.fill = colour;
        self
    }

    pub fn border(mut self, width: f32, colour: Color) -> El {
        self.style.border = colour;
        self.node(|node| node.border = UiRect::all(px(width)))
    }

    pub fn shadow(mut self, colour: Color) -> El {
        self.style.shadow = Some(colour);
        self
    }

    /// Turns it clockwise.
    pub fn turned(mut self, radians: f32) -> El {
        self.style.angle = radians;
        self
    }

    pub fn with(mut self, mut child: El) -> El {
        // Directly in a row, Bevy makes wrapped text as tall as it would be with a letter on each line.
        if self.style.node.flex_direction == FlexDirection::Row
            && child.style.node.position_type == PositionType::Relative
            && matches!(&child.style.content, Content::Text(words) if words.wraps)
        {
            child = El::column(0.0).with(child);
        }
        self.children.push(child);
        self
    }

    pub fn with_all(self, children: impl IntoIterator<Item = El>) -> El {
        children.into_iter().fold(self, El::with)
    }
}
