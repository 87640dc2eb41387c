//! The examples at the end of each command's help. A test runs them all.

pub const OVERVIEW: &str = "\
Examples:
  pegboard solve no-three --size 32
  pegboard check no-three board.txt
  pegboard compare automorphic --solver simple-ga --solver twin-ga --trials 200
  pegboard help solve

Exit status: 0 answered, 1 stopped or not valid, 2 bad input or usage.";

pub const SOLVE: &str = "\
Examples:
  pegboard solve queens --size 20 --solver min-conflicts
  pegboard solve no-three --size 6 --solver network --set preset=published --seed 7
  pegboard count sudoku --size 4 --list=line | pegboard solve sudoku - --each --json
  pegboard solve '#no-three?size=12&solver=network&seed=7' --json";

pub const CHECK: &str = "\
Examples:
  pegboard check no-three board.txt
  pegboard solve sudoku | pegboard check sudoku -
  pegboard check '#queens?size=4&given=(1:2,2:4,3:1,4:3)'";

pub const HINT: &str = "\
Examples:
  pegboard hint no-three --size 6
  pegboard hint '#queens?size=6&given=(1:2,2:4,3:1)' --json";

pub const COUNT: &str = "\
Examples:
  pegboard count queens --size 10 --by-symmetry
  pegboard count no-three --size 20 --set symmetry=rot4 --list=flammenkamp
  pegboard count no-three --size 12 --shard 3/8 --checkpoint shard-3.json";

pub const TOTAL: &str = "\
Examples:
  pegboard count queens --size 9 --shard 1/2 --json > first.json
  pegboard count queens --size 9 --shard 2/2 --json > second.json
  pegboard total first.json second.json";

pub const COMPARE: &str = "\
Examples:
  pegboard compare queens --size 12 --solver cdcl --solver min-conflicts --trials 50
  pegboard compare automorphic --solver twin-ga --solver twin-ga:population=6 --csv
  pegboard compare no-three --solver network --vary size=6..10/2 --trials 10";

pub const MARK: &str = "\
Examples:
  pegboard convert queens --size 6 --to formula > answer.txt
  pegboard mark queens answer.txt --size 6 --csv
  pegboard solve queens --size 6 --clauses answer.txt";

pub const CONVERT: &str = "\
Examples:
  pegboard convert no-three board.txt --to svg > board.svg
  pegboard convert queens --size 8 --to dimacs";

pub const COMPLETIONS: &str = "\
Examples:
  pegboard completions bash >> ~/.bash_completion
  pegboard completions zsh > _pegboard    # into a folder of $fpath
  pegboard completions fish > pegboard.fish    # into ~/.config/fish/completions";
