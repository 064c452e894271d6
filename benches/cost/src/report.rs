//! Prints each figure against its target, and remembers a miss.

use std::process::ExitCode;

/// Our figure, then rocmrc's and cubecl-hip-sys's where they have one.
pub type Figures = [String; 3];

pub struct Report {
    misses: usize,
}

impl Report {
    pub fn start() -> Self {
        let bindings = ["amdhip-sys", "rocmrc", "cubecl-hip-sys"].map(String::from);
        print_row("measure", bindings, "target", "");
        Self { misses: 0 }
    }

    pub fn judge(&mut self, measure: &str, figures: Figures, target: &str, holds: bool) {
        print_row(
            measure,
            figures,
            target,
            if holds { "ok" } else { "MISSED" },
        );
        self.misses += usize::from(!holds);
    }

    /// A figure that explains another, and has no target.
    pub fn detail(&self, measure: &str, figures: Figures) {
        print_row(&format!("  {measure}"), figures, "", "");
    }

    pub fn finish(self) -> ExitCode {
        if self.misses == 0 {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: targets missed: {}", self.misses);
        ExitCode::FAILURE
    }
}

pub fn only_ours(figure: String) -> Figures {
    [figure, String::new(), String::new()]
}

fn print_row(measure: &str, [ours, rocmrc, cubecl]: Figures, target: &str, verdict: &str) {
    let row = format!("{measure:<50} {ours:>10} {rocmrc:>8} {cubecl:>14}  {target:<24}{verdict}");
    println!("{}", row.trim_end());
}
