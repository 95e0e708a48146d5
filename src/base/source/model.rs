//! The files of the models that lift a subject out of a photo, and where they are usually kept.

use std::env;
use std::path::PathBuf;

use sha2::{Digest, Sha256};

use crate::base::diagnostic::{Diagnostic, Message, message, problem};

/// The weights of one model, as its makers publish them on Hugging Face.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModelFile {
    /// Such as `facebook/detr-resnet-50`.
    pub name: &'static str,
    /// The commit that Roundel was checked against.
    pub revision: &'static str,
    /// In bytes.
    pub size: u64,
    /// In hexadecimal.
    pub sha256: &'static str,
}

impl ModelFile {
    /// The model that finds things in a photo, and the one that outlines them.
    pub const ALL: [Self; 2] = [
        Self {
            name: "facebook/detr-resnet-50",
            revision: "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
            size: 166_587_896,
            sha256: "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81",
        },
        Self {
            name: "facebook/sam2.1-hiera-tiny",
            revision: "de431c4043854a71d8101e17995dfe596bf101a5",
            size: 155_908_064,
            sha256: "48c14467e5cf9e51870511feb72c89688e82dd74523142c0538b663e193ac2a7",
        },
    ];

    /// The address of Hugging Face.
    pub const HUB: &str = "https://huggingface.co";

    /// Its address at `hub`.
    pub fn url(&self, hub: &str) -> String {
        let hub = hub.trim_end_matches('/');
        format!("{hub}/{}/resolve/{}/model.safetensors", self.name, self.revision)
    }

    /// Whether these are just its bytes.
    pub fn is_intact(&self, bytes: &[u8]) -> bool {
        let digest = || Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        bytes.len() as u64 == self.size && String::eq(&digest(), self.sha256)
    }

    /// Its place in the cache that Hugging Face's own programs use.
    pub fn cache_path(&self) -> PathBuf {
        let named = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        let caches = named("XDG_CACHE_HOME")
            .unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cache"));
        let home = named("HF_HOME").unwrap_or_else(|| caches.join("huggingface"));
        named("HF_HUB_CACHE").unwrap_or_else(|| home.join("hub")).join(self.path_in_cache())
    }

    /// The error for models that cannot be had, with the files to fetch by hand.
    pub fn missing(why: &str) -> Diagnostic {
        Self::missing_because(message!("literal", text = why))
    }

    pub(crate) fn missing_because(why: Message) -> Diagnostic {
        let mut problem = problem!(NoModels, "models-missing", why = why);
        for file in Self::ALL {
            let [place, ..] = file.paths_in_folder();
            let megabytes = file.size.div_ceil(1_000_000);
            let url = file.url(Self::HUB);
            problem = problem.advise(message!(
                "models-save-as",
                url = url,
                size = megabytes,
                place = place
            ));
        }
        problem.advise(message!("models-name-folder"))
    }

    /// Where it may lie in the folder that `symbols.models` names.
    pub(crate) fn paths_in_folder(&self) -> [String; 3] {
        let short_name = self.name.rsplit('/').next().unwrap_or(self.name);
        [
            format!("{short_name}/model.safetensors"),
            format!("{}/model.safetensors", self.name),
            self.path_in_cache(),
        ]
    }

    fn path_in_cache(&self) -> String {
        let folder = self.name.replace('/', "--");
        format!("models--{folder}/snapshots/{}/model.safetensors", self.revision)
    }
}
