"""Compiling hints."""

from tenfoot.language import conditions, values
from tenfoot.language.context import Context
from tenfoot.language.names import Declared
from tenfoot.language.outline import Line, prose
from tenfoot.language.problems import Mistake
from tenfoot.model.adventure import Hint
from tenfoot.model.script import Condition
from tenfoot.text.lattice import Node


def compile_hint(context: Context, declared: Declared, heading: Line) -> Hint:
    steps: list[str] = []
    bounds: dict[str, Condition] = {}
    mistakes = len(context.report.problems)
    for line in heading.children:
        with context.report.on(line):
            node = context.read(line, "advice")
            if node.rule == "step":
                steps.append(_step(context, node, line))
                continue
            context.no_children(line)
            label = values.one_of(node.parts[0], ("when", "until"), "a label for a hint")
            if label in bounds:
                raise Mistake("duplicate", f"This hint already has its '{label}'. Join the two with 'and'.")
            if _rolls(node.parts[1]):
                raise Mistake("misplaced", "A hint cannot depend on a die.")
            bounds[label] = conditions.condition(context.names, node.parts[1], "")
    if not steps and len(context.report.problems) == mistakes:
        context.report.add(heading, "empty", 'This hint has no steps. Indent one, as in: - "Try the well."')
    return Hint(declared.id, declared.name, tuple(steps), bounds.get("when"), bounds.get("until"))


def _step(context: Context, node: Node, line: Line) -> str:
    if node.parts[0] or not all(child.is_prose for child in line.children):
        context.no_children(line)
    text: str = node.parts[0].written if node.parts[0] else prose(line.children)
    if not (text.strip() or line.children):
        raise Mistake("empty", "This step says nothing. Put its text in quotes after the dash.")
    return text


def _rolls(node: Node) -> bool:
    return node.rule == "chance" or any(_rolls(part) for part in node.parts if isinstance(part, Node))
