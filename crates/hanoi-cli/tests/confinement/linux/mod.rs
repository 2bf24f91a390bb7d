mod attempts;
mod consent;
mod leftovers;
mod room;
mod tools;

use crate::confined;
use libtest_mimic::Trial;

/// Each of these needs gcc, Python or Node.
macro_rules! trials {
    ($($test:path),* $(,)?) => {
        [$(confined(stringify!($test).into(), $test).with_ignored_flag(true)),*]
    };
}

pub fn trials() -> Vec<Trial> {
    consent::launch_if_asked();
    let mut trials = attempts::trials();
    trials.extend(trials![
        attempts::a_compiler_reaches_nothing,
        attempts::a_binary_reaches_nothing,
        attempts::a_source_takes_in_no_file_and_no_variable,
        attempts::a_program_is_told_what_it_was_refused,
        attempts::the_calls_that_landlock_allows_are_refused,
        leftovers::a_folder_goes_whatever_was_done_there,
        leftovers::a_crash_leaves_no_core_dump,
        leftovers::a_compilers_link_stays_out_of_the_cache,
        leftovers::the_direction_of_text_is_never_turned,
        tools::a_shim_and_a_virtual_environment_work,
        tools::a_scripts_first_line_starts_nothing_unconfined,
        tools::asking_a_tool_runs_no_submission,
        tools::a_typed_command_runs_as_typed,
        tools::a_name_is_no_flag_and_leads_nowhere,
        tools::a_version_is_the_tools_own,
        tools::settings_of_the_users_hide_no_error,
    ]);
    trials.extend(consent::trials());
    trials
}
