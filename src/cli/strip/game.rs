//! `celtic strip game`.

use clap::Args;

use crate::Result;
use crate::cli::console::{Console, Timeout};
use crate::cli::figure::FigureFlags;
use crate::commands::Fraction;
use crate::commands::strip::{self, Game, GameOptions, Moment, Simulated};

/// Give the exact means and variances of a game of falling pieces; the figure is its chain
#[derive(Args)]
#[command(after_help = "Example:\n  celtic strip game MD -p 1/10 --simulate 100000 --figure chain.svg")]
pub(in crate::cli) struct Analyse {
    /// D1, D2 or D3 (dominoes), MD (monomers and dominoes), L1 or L2 (the L tromino)
    game: Game,
    /// The chance of a mistake, as 1/4 or 0.25 [default: only formulas in p]
    #[arg(short, long, value_name = "CHANCE", allow_hyphen_values = true)]
    p: Option<Fraction>,
    /// Play this many games too, and compare
    #[arg(long, value_name = "GAMES", requires = "p", value_parser = clap::value_parser!(u64).range(2..))]
    simulate: Option<u64>,
    /// The same seed always plays the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    figure: FigureFlags,
    #[command(flatten)]
    timeout: Timeout,
}

impl Analyse {
    pub fn run(self, console: &mut Console) -> Result<()> {
        self.figure.check(console)?;
        let options = GameOptions { p: self.p, simulate: self.simulate, seed: self.seed };
        let report = strip::game(self.game, &options, &self.timeout.budget(console))?;
        for (name, total) in [("score", &report.score), ("pieces", &report.pieces)] {
            show(console, &format!("mean {name}"), &total.mean);
            show(console, &format!("variance of {name}"), &total.variance);
            if let Some(Simulated { games, mean, variance, standard_errors: off }) = total.simulated {
                console.say(format!(
                    "{name} in {games} games: mean {mean:.4} ({off:+.2} standard errors), variance {variance:.4}"
                ));
            }
        }
        self.figure.save(console, || Ok(report.picture()))?;
        console.object(|| report);
        Ok(())
    }
}

fn show(console: &mut Console, name: &str, moment: &Moment) {
    console.say(format!("{name} = {}", moment.function.formula));
    match &moment.value {
        Some(value) if value.is_whole() => console.say(format!("  = {value}")),
        Some(value) => console.say(format!("  = {value}, about {:.4}", value.to_f64())),
        None => {}
    }
}
