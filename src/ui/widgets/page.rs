//! What every screen with a board has on its stage.

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::footer::{Offer, key_line};
use super::legend::{self, Legend};
use super::stage::Stage;
use super::text::{Heading, Message, Spread};
use crate::game::session::Caption;
use crate::ui::board::{Board, Scene, Sign};
use crate::ui::keys::Context;
use crate::ui::look::Look;

pub struct Page<'a> {
    pub caption: Caption,
    pub status: Spread<'a>,
    pub scene: Scene<'a>,
    pub message: Message,
    pub offers: Vec<Offer>,
    pub context: Context,
}

impl Page<'_> {
    pub fn draw(&self, stage: &Stage, buffer: &mut Buffer, look: &Look) {
        let Caption { name, place, tally } = &self.caption;
        // On a tight screen the board's frame runs under the text, so it is drawn first.
        Board { scene: &self.scene, view: &stage.view, look }.render(stage.view.extent(), buffer);
        Heading { name, place, corner: tally, theme: &look.theme }.render(stage.heading, buffer);
        self.status.render(stage.status, buffer);
        self.message.render(stage.message_area(), buffer);
        key_line(&self.offers, self.context, stage.footer.width, look).render(stage.footer, buffer);
    }

    pub fn draw_legend(&self, stage: &Stage, buffer: &mut Buffer, look: &Look) {
        let Some(area) = stage.legend else { return };
        let (tiles, signs) = (&legend::tiles_of(self.scene.initial), &Sign::on(&self.scene));
        Legend { tiles, signs, is_small: stage.view.zoom == 1, look }.render(area, buffer);
    }
}
