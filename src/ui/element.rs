//! A description of what should be on screen. Screens build one each frame, and `mount` makes the
//! entities match it.

use bevy::prelude::*;

use crate::art::Art;
use crate::command::Command;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Box,
    Text(Words),
    Art(Art),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub text: String,
    pub size: f32,
    pub colour: Color,
    pub bold: bool,
    pub centred: bool,
    pub wraps: bool,
}

/// Makes a node a button.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub command: Command,
    /// Arrows and sticks can reach it. The rest are for the mouse, and have a shortcut.
    pub focusable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    pub node: Node,
    pub fill: Color,
    pub border: Color,
    pub shadow: Option<Color>,
    pub angle: f32,
    pub content: Content,
    pub control: Option<Control>,
}

#[derive(Clone, Debug)]
pub struct El {
    pub(super) style: Style,
    /// The fill and the border while it has the focus.
    pub(super) lit: Option<(Color, Color)>,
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
            control: None,
        };
        El {
            style,
            lit: None,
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

    pub fn text(text: impl Into<String>, size: f32, colour: Color) -> El {
        let words = Words {
            text: text.into(),
            size,
            colour,
            bold: false,
            centred: false,
            wraps: false,
        };
        El::new(Content::Text(words), Node::default())
    }

    /// `unit` is the size of one cell.
    pub fn art(art: Art, unit: f32) -> El {
        let size = art.extent() * unit;
        El::new(Content::Art(art), Node::default()).size(size.x, size.y)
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

    /// Breaks text into lines no wider than `width`.
    pub fn wrapped(self, width: f32) -> El {
        self.words(|words| words.wraps = true).width(width)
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
        self.node(|node| place(node, rect))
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

    pub fn button(mut self, command: Command) -> El {
        self.style.control = Some(Control {
            command,
            focusable: true,
        });
        self
    }

    pub fn mouse_button(mut self, command: Command) -> El {
        self.style.control = Some(Control {
            command,
            focusable: false,
        });
        self
    }

    pub fn lit(mut self, fill: Color, border: Color) -> El {
        self.lit = Some((fill, border));
        self
    }

    pub fn with(mut self, child: El) -> El {
        self.children.push(child);
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = El>) -> El {
        self.children.extend(children);
        self
    }

    /// Its controls and those of its descendants, in reading order.
    pub(super) fn controls(&self, found: &mut Vec<Control>) {
        found.extend(self.style.control);
        self.children.iter().for_each(|child| child.controls(found));
    }
}

/// Makes `node` fill `rect` of its parent.
pub fn place(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}
