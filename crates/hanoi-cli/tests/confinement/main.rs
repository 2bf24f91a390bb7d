//! What a judged program can reach, on mock files, processes and listeners that each test sets up.
//!
//! Where programs cannot be confined these show as ignored, unless `CI` is set.

#[cfg(target_os = "linux")]
mod linux;

use libtest_mimic::{Arguments, Completion, Trial};

fn main() {
    let trials = cfg_select! {
        target_os = "linux" => { linux::trials() }
        _ => { vec![confined("confinement".into(), || unreachable!("only Linux confines"))] }
    };
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn confined(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::ignorable_test(name, || match hanoi_run::confinement::is_possible() {
        true => {
            test();
            Ok(Completion::Completed)
        }
        false if std::env::var_os("CI").is_some() => Err("CI must be able to confine".into()),
        false => Ok(Completion::ignored_with("this machine cannot confine a program")),
    })
}
