//! A line for each check, and the counts.

use anyhow::Result;
use hanoi_messages::command_line::causes;
use hanoi_messages::say;
use hanoi_run::process;
use std::io::Write;

pub struct Log<'a> {
    pub out: &'a mut (dyn Write + Send),
    pub passed: usize,
    pub failed: usize,
}

impl<'a> Log<'a> {
    pub fn new(out: &'a mut (dyn Write + Send)) -> Log<'a> {
        Log { out, passed: 0, failed: 0 }
    }

    pub fn add(&mut self, name: &str, result: Result<()>) -> Result<()> {
        process::check_interruption()?;
        let row = match result {
            Ok(()) => {
                self.passed += 1;
                say!("test-passed", name = name)
            }
            Err(error) => {
                self.failed += 1;
                say!("test-failed", name = name, cause = causes(&*error))
            }
        };
        Ok(writeln!(self.out, "{}", row.replace('\n', "\n        "))?)
    }

    /// For a check that says what it covered.
    pub fn add_with_extent(&mut self, name: &str, result: Result<String>) -> Result<()> {
        match result {
            Ok(extent) => self.add(&format!("{name}: {extent}"), Ok(())),
            Err(error) => self.add(name, Err(error)),
        }
    }
}
