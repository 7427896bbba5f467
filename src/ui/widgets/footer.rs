//! The line of keys that matter now.

use ratatui::text::{Line, Span};

use crate::ui::keys::{Action, Context};
use crate::ui::look::Look;
use crate::ui::theme::Theme;

const GAP: &str = "  ";

/// A key to mention.
#[derive(Debug, Clone, Copy)]
pub enum Offer {
    /// With the label from the table, unless another is given.
    Bound(Action, Option<&'static str>),
    /// A key that cannot be rebound, and its label.
    Fixed(&'static str, &'static str),
}

impl Offer {
    pub fn labelled(action: Action, label: &'static str) -> Self {
        Self::Bound(action, Some(label))
    }
}

impl From<Action> for Offer {
    fn from(action: Action) -> Self {
        Self::Bound(action, None)
    }
}

/// Those of `offers` whose flag says that they apply.
pub fn applicable(offers: impl IntoIterator<Item = (bool, Offer)>) -> Vec<Offer> {
    offers.into_iter().filter_map(|(applies, offer)| applies.then_some(offer)).collect()
}

/// As many of `offers` as fit, most important first. The last is always kept: it is the way to the rest.
pub fn key_line(offers: &[Offer], context: Context, width: u16, look: &Look) -> Line<'static> {
    let Look { keymap, theme, .. } = look;
    let mut items: Vec<_> = offers
        .iter()
        .map(|&offer| match offer {
            Offer::Bound(action, label) => {
                (keymap.key_name(context, action), label.unwrap_or(keymap.label(context, action)))
            }
            Offer::Fixed(key, label) => (key.to_owned(), label),
        })
        .collect();
    let columns = |items: &[(String, &str)]| {
        items
            .iter()
            .map(|(key, label)| key.chars().count() + 1 + label.len() + GAP.len())
            .sum::<usize>()
    };
    while items.len() > 1 && columns(&items) > usize::from(width) + GAP.len() {
        items.remove(items.len() - 2);
    }
    let spans = items.into_iter().flat_map(|(key, label)| {
        [
            Span::raw(GAP),
            Span::styled(key, Theme::strong(theme.accent)),
            Span::styled(format!(" {label}"), theme.dim()),
        ]
    });
    spans.skip(1).collect()
}
