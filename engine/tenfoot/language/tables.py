"""Compiling tables."""

from tenfoot.dice import Dice
from tenfoot.language import values
from tenfoot.language.context import Context
from tenfoot.language.lines import Text
from tenfoot.language.names import Declared
from tenfoot.language.outline import Line
from tenfoot.language.problems import Mistake
from tenfoot.language.scripts import Scripts
from tenfoot.model.adventure import Row, Table


def compile_table(context: Context, declared: Declared, heading: Line, die: Text | None) -> Table:
    scripts, rows = Scripts(context, declared.id, "table"), list[Row]()
    dice = Dice.parse(values.dice(die)) if die else None
    mistakes = len(context.report.problems)
    for line in heading.children:
        with context.report.on(line):
            node = context.read(line, "row")
            low = high = rows[-1].high + 1 if rows else dice.least if dice else 1
            if node.rule == "numbered":
                ends = node.parts[0].folded.replace(" ", "").split("-")
                low, high = int(ends[0]), int(ends[-1])
            if low > high or (dice and not dice.least <= low <= high <= dice.most):
                raise Mistake("bad-row", f"{dice or 'The die'} cannot roll this. Put the lower number first.")
            if any(row.low <= high and low <= row.high for row in rows):
                raise Mistake("bad-row", "An earlier row already has one of these numbers.")
            rows.append(Row(low, high, scripts.body(line, node.parts[-1])))
    if not heading.children:
        raise Mistake("empty", "This table has no rows. Indent them under it.")
    if rows and len(context.report.problems) == mistakes:
        dice = dice or Dice.parse(values.dice(Text(f"d{max(row.high for row in rows)}", heading.column)))
        for total in range(dice.least, dice.most + 1, dice.times or 1):
            if not any(row.low <= total <= row.high for row in rows):
                raise Mistake("bad-row", f"This table has no row for a roll of {total}.")
    return Table(declared.name, str(dice), tuple(rows))
