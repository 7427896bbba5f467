//! The places on this machine that the game speaks of.

use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;
use safewalk::Text;

#[derive(Debug, Clone)]
pub struct Folders {
    /// Where progress, settings and drafts are kept.
    pub data: PathBuf,
    /// What a relative path starts from, and what `~` stands for.
    pub working: PathBuf,
    pub home: Option<PathBuf>,
}

impl Folders {
    /// The data folder is `SAFEWALK_HOME`, else the platform's, else one in the working folder.
    pub fn locate() -> Self {
        let chosen =
            env::var_os("SAFEWALK_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || {
            choose_native_strategy()
                .map_or(".safewalk".into(), |base| base.data_dir().join("safewalk"))
        };
        let working = env::current_dir().unwrap_or_default();
        Self {
            data: working.join(chosen.unwrap_or_else(usual)),
            working,
            home: etcetera::home_dir().ok(),
        }
    }

    pub fn my_levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn keys_file(&self) -> PathBuf {
        self.data.join("keys.toml")
    }

    /// A path as it may be printed, from the working folder if it is inside that.
    pub fn shown(&self, path: &Path) -> Text {
        super::shown(path.strip_prefix(&self.working).unwrap_or(path))
    }

    /// A path as it is typed.
    pub fn typed(&self, text: &str) -> PathBuf {
        self.working.join(self.spelt(text))
    }

    /// The path of a file that was dropped on the terminal, if `text` is one.
    pub fn dropped(&self, text: &str) -> Option<PathBuf> {
        Some(self.spelt(text)).filter(|path| path.is_absolute() && text.trim().lines().count() == 1)
    }

    fn spelt(&self, text: &str) -> PathBuf {
        let text = text.trim().trim_matches(['\'', '"']);
        match (text.strip_prefix("~/"), &self.home) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => text.into(),
        }
    }
}
