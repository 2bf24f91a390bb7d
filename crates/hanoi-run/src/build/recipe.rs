//! All that goes into one build.

use super::language::Language;

#[derive(Clone)]
pub struct Recipe {
    pub language: Language,
    /// The path of the user's source, as its owner gave it.
    pub shown: String,
    /// Names and texts.
    pub files: Vec<(String, String)>,
    /// The file that holds the user's lines, and the one to compile or start.
    pub own: String,
    pub entry: String,
    /// Further files of C or C++ to compile and link with that one.
    pub units: Vec<String>,
    /// Java's main class.
    pub class: String,
    /// For the compiler, after the language's own.
    pub flags: Vec<String>,
    /// For a virtual machine, before its other arguments.
    pub machine_flags: Vec<&'static str>,
    pub environment: Vec<(&'static str, String)>,
    /// The year of the newest C++ that counts as compiling.
    pub newest_cpp: Option<u32>,
    /// The only dialect to try, as an earlier build has named it.
    pub dialect: Option<String>,
    pub online_judge: bool,
    /// It is one of a workspace's own solutions, and no stranger's program.
    pub is_trusted: bool,
}

impl Recipe {
    /// For one file as it stands. In Java its class is `Main`.
    pub fn new(language: Language, shown: &str, text: &str) -> Recipe {
        let own = match language {
            Language::Java => "Main.java".into(),
            Language::JavaScript => "main.cjs".into(),
            _ => format!("main.{}", language.extensions[0]),
        };
        Recipe::named(language, &own, shown, text)
    }

    /// The same for a file that is built under the name `own`, which in Java is its class's.
    pub fn named(language: Language, own: &str, shown: &str, text: &str) -> Recipe {
        let mut recipe = Recipe {
            language,
            shown: shown.into(),
            files: vec![(own.into(), text.into())],
            own: own.into(),
            entry: own.into(),
            units: Vec::new(),
            class: own.strip_suffix(".java").unwrap_or_default().into(),
            flags: Vec::new(),
            machine_flags: Vec::new(),
            environment: Vec::new(),
            newest_cpp: None,
            dialect: None,
            online_judge: true,
            is_trusted: false,
        };
        if language.is_c_or_cpp() {
            // What lies there serves only where the system has no such header.
            recipe.flags.extend(["-idirafter", "spare"].map(String::from));
            recipe.add("spare/bits/stdc++.h", include_str!("everything.h"));
        }
        recipe
    }

    /// The text of the user's file, as it is compiled.
    pub fn own_text(&self) -> &str {
        self.files.iter().find(|(name, _)| *name == self.own).map_or("", |(_, text)| text)
    }

    pub fn with_flags(mut self, flags: &[&str]) -> Recipe {
        self.flags.extend(flags.iter().map(|flag| flag.to_string()));
        self
    }

    /// A tool's message, with the files under the names that their owner knows.
    pub(super) fn in_the_owners_names(&self, message: &str) -> String {
        let renamed = self.files.iter().map(|(name, _)| (as_argument(name), name));
        let renamed = renamed.filter(|(argument, name)| argument != *name);
        renamed
            .fold(message.to_string(), |message, (argument, name)| message.replace(&argument, name))
            .replace(&self.own, &self.shown)
    }

    /// Differs for a recipe that compiles to something else.
    pub(super) fn identity(&self) -> String {
        let Recipe { language, files, entry, units, newest_cpp, dialect, .. } = self;
        format!(
            "{:?}",
            (language.compile, self.all_flags(), entry, units, newest_cpp, dialect, files)
        )
    }

    /// The flags that it implies, and then those that it was given.
    pub(super) fn all_flags(&self) -> Vec<&str> {
        let mut flags = Vec::new();
        if self.language.is_c_or_cpp() {
            flags.extend(self.online_judge.then_some("-DONLINE_JUDGE"));
            // There a stack has the size that it was linked with, and libraries are hard to find.
            flags.extend(["-Wl,--stack,268435456", "-static"].iter().filter(|_| cfg!(windows)));
            flags.extend(cfg!(target_os = "macos").then_some("-Wl,-stack_size,0x10000000"));
        } else if self.language == Language::Rust {
            flags.extend(self.online_judge.then_some("--cfg=ONLINE_JUDGE"));
        }
        flags.into_iter().chain(self.flags.iter().map(String::as_str)).collect()
    }

    pub fn add(&mut self, name: &str, text: &str) {
        self.files.push((name.into(), text.into()));
    }

    /// Has C or C++ read this header before each source.
    pub fn include(&mut self, name: &str, text: &str) {
        self.add(name, text);
        self.flags.extend(["-include", name].map(String::from));
    }
}

/// The name under which a tool is given a file, which is written there too. A leading `-` would be
/// a flag and an `@` a list of flags. A `./` is no cure, as GCC passes the last part on by itself.
pub(super) fn as_argument(name: &str) -> String {
    let mark = |part: &str| if part.starts_with(['-', '@']) { "_" } else { "" };
    match name.rsplit_once('/') {
        Some((folder, last)) if mark(folder).is_empty() => format!("{folder}/{}{last}", mark(last)),
        Some((folder, last)) => format!("./{folder}/{}{last}", mark(last)),
        None => format!("{}{name}", mark(name)),
    }
}
