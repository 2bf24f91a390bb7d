//! The languages that a source may be in, as data.

use hanoi_messages::say;
use std::ops::Deref;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

/// In a command, `{tool}` is the compiler and `{java}` the `java` beside it. `{own}` is the user's
/// file, `{entry}` the one to start, `{units}` those that are linked with it,
/// `{files}` all in the language, `{folder}` where they are,
/// `{class}` Java's main class, and `{heap-mb}`, `{stack-mb}` and `{stack-kb}` come from the memory
/// limit.
pub struct Facts {
    /// Its key in `problems/judges.toml`.
    pub key: &'static str,
    pub name: &'static str,
    /// The first is that of our own solutions.
    pub extensions: &'static [&'static str],
    pub comment: &'static str,
    /// The commands that run it, without their version numbers.
    pub interpreters: &'static [&'static str],
    /// The first of these that is found is used.
    pub compilers: &'static [&'static str],
    /// What it needs of the folder that it is installed in.
    pub parts: &'static [&'static str],
    pub compile: &'static [&'static str],
    /// Judges offer several versions of a language, so these are tried in turn.
    pub dialects: &'static [Dialect],
    /// The least source that compiles, which tells a broken compiler from a broken source.
    pub least: &'static str,
    pub run: &'static [&'static str],
    pub machine: Option<Machine>,
}

pub struct Dialect {
    /// For a standard of C++, to hold against a judge's newest.
    pub year: Option<u32>,
    pub flags: &'static [&'static str],
}

/// A virtual machine, whose own needs come on top of the limits.
#[derive(Clone, Copy)]
pub struct Machine {
    pub name: &'static str,
    pub extra_ms: u64,
    pub extra_mb: u64,
    /// What it prints when the program has reached the memory limit.
    pub out_of_memory: &'static str,
}

const fn flags(flags: &'static [&'static str]) -> Dialect {
    Dialect { year: None, flags }
}

const fn standard(year: u32, flags: &'static [&'static str]) -> Dialect {
    Dialect { year: Some(year), flags }
}

const C: Facts = Facts {
    key: "c",
    name: "C",
    extensions: &["c"],
    comment: "//",
    interpreters: &[],
    compilers: &["gcc", "clang"],
    parts: &["bin", "include", "lib", "lib32", "lib64", "libexec"],
    compile: &[
        "{tool}",
        "-O2",
        // Judges run on x86, where it is signed.
        "-fsigned-char",
        "-Wno-unused-result",
        "-Wformat",
        "-Wreturn-type",
        "-Wuninitialized",
        "{entry}",
        "{units}",
        "-o",
        "main.exe",
        "-lm",
    ],
    // Since version 14, GCC refuses old C unless it is told to be permissive.
    dialects: &[flags(&[]), flags(&["-std=gnu99", "-fpermissive"]), flags(&["-std=gnu89"])],
    least: "int main() { return 0; }",
    run: &["{folder}main.exe"],
    machine: None,
};

const CPP: Facts = Facts {
    key: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    compilers: &["g++", "clang++"],
    dialects: &[
        flags(&[]),
        standard(2017, &["-std=gnu++17"]),
        standard(2014, &["-std=gnu++14"]),
        standard(2011, &["-std=gnu++11"]),
        standard(1998, &["-std=gnu++98"]),
        standard(2020, &["-std=gnu++2a"]),
        standard(2023, &["-std=gnu++2b"]),
    ],
    ..C
};

const JAVA: Facts = Facts {
    key: "java",
    name: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    compilers: &["javac"],
    parts: &["bin", "conf", "jre", "lib", "release"],
    compile: &[
        "{tool}",
        "-J-XX:TieredStopAtLevel=1",
        "-J-XX:+UseSerialGC",
        "-J-XX:-UsePerfData",
        "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
        "-J-Duser.language=en",
        "-encoding",
        "UTF-8",
        "-d",
        ".",
        "{files}",
    ],
    dialects: &[flags(&[])],
    least: "class Main {}",
    run: &[
        "{java}",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        // Young objects get room on top of the limit, so that one array can fill all of it.
        "-Xmn16m",
        "-Xmx{heap-mb}m",
        "-Xss{stack-mb}m",
        // Otherwise reporting a stack overflow takes six times the stack's memory.
        "-XX:+IgnoreUnrecognizedVMOptions",
        "-XX:StackReservedPages=0",
        "-Djava.io.tmpdir=.",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8",
        "-Dstderr.encoding=UTF-8",
        "-cp",
        "{folder}.",
        "{class}",
    ],
    machine: Some(Machine {
        name: "Java",
        extra_ms: 500,
        extra_mb: 128,
        out_of_memory: "java.lang.OutOfMemoryError",
    }),
    ..C
};

const PYTHON: Facts = Facts {
    key: "python",
    name: "Python",
    extensions: &["py"],
    comment: "#",
    interpreters: &["python", "pypy"],
    compilers: &["python3", "python", "py"],
    parts: &["lib", "lib64", "pyvenv.cfg"],
    // Without -I, a file of the submission could stand in for a module of Python's.
    compile: &["{tool}", "-I", "-X", "utf8", "-m", "py_compile", "{own}"],
    dialects: &[flags(&[])],
    least: "",
    run: &["{tool}", "{folder}{entry}"],
    machine: None,
};

const JAVASCRIPT: Facts = Facts {
    key: "javascript",
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    comment: "//",
    interpreters: &["node", "nodejs"],
    compilers: &["node", "nodejs"],
    parts: &["lib", "lib64"],
    compile: &["{tool}", "--check", "{own}"],
    run: &["{tool}", "--stack-size={stack-kb}", "{folder}{entry}"],
    machine: Some(Machine {
        name: "Node.js",
        extra_ms: 100,
        extra_mb: 64,
        out_of_memory: "JavaScript heap out of memory",
    }),
    ..PYTHON
};

const RUST: Facts = Facts {
    key: "rust",
    name: "Rust",
    extensions: &["rs"],
    compilers: &["rustc"],
    compile: &["{tool}", "-O", "{entry}", "-o", "main.exe"],
    dialects: &[flags(&["--edition=2021"]), flags(&["--edition=2015"]), flags(&["--edition=2024"])],
    least: "fn main() {}",
    ..C
};

impl Deref for Language {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        [&C, &CPP, &JAVA, &PYTHON, &JAVASCRIPT, &RUST][*self as usize]
    }
}

impl Language {
    pub const ALL: [Language; 6] = {
        use Language::*;
        [C, Cpp, Java, Python, JavaScript, Rust]
    };

    /// By its key or an extension, in any letter case.
    pub fn parse(name: &str) -> Result<Language, String> {
        let name = name.to_lowercase();
        let named =
            Language::ALL.into_iter().find(|it| it.key == name || it.extensions.contains(&&*name));
        named.ok_or_else(|| {
            say!("call-bad-language", languages = Language::ALL.map(|it| it.key).join(", "))
        })
    }

    pub fn of_file(path: &Path) -> Option<Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Language::ALL.into_iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language that a command runs, as far as its words show it.
    pub fn of_command(words: &[String]) -> Option<Language> {
        words.iter().map(Path::new).find_map(|word| {
            let of_file = Language::of_file(word).filter(|it| !it.interpreters.is_empty());
            Language::of_interpreter(word).or(of_file)
        })
    }

    pub fn of_interpreter(path: &Path) -> Option<Language> {
        let name = path.file_name()?.to_str()?.trim_end_matches(".exe");
        let name = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
        Language::ALL.into_iter().find(|it| it.interpreters.contains(&name))
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    /// Its files run from the top, and have no `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Language::Python | Language::JavaScript)
    }
}
