//! ASCII mode. A finished frame is translated, so no widget can forget it.

use ratatui::buffer::Buffer;

pub fn translate(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(plain) = cell.symbol().parse().ok().and_then(plain) {
            cell.set_char(plain);
        }
    }
}

/// Only the game's own glyphs are changed; a level's words stay as their author wrote them.
fn plain(glyph: char) -> Option<char> {
    Some(match glyph {
        '■' | '▓' | '█' | '▐' | '▌' | '▛' | '▜' | '▙' | '▟' | '▞' | '▚' => {
            '#'
        }
        '▀' | '▘' | '▝' => '"',
        '▄' | '▖' | '▗' => ',',
        '▁' => '_',
        '▲' => '^',
        '≈' => ':',
        '↔' => '=',
        '↕' => 'I',
        '◇' | '○' => 'o',
        '●' => 'O',
        '━' => '=',
        '┏' | '┓' | '┗' | '┛' | '┳' | '┫' | '┣' | '┻' | '╋' => '+',
        '┃' => '|',
        '·' | '☆' | '…' => '.',
        '★' | '◊' | '•' => '*',
        '×' => 'x',
        '¤' => '%',
        '◆' => '@',
        '─' => '-',
        '│' => '|',
        '═' => '=',
        '║' => 'H',
        '╔' | '╗' | '╚' | '╝' => 'o',
        '╭' | '╮' | '╰' | '╯' | '├' | '┤' | '┬' | '┴' | '┼' => '+',
        '→' | '»' | '›' => '>',
        '←' | '‹' => '<',
        '↑' => '^',
        '↓' => 'v',
        _ => return None,
    })
}
