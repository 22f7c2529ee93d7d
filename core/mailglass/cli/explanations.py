"""What `explain` prints beyond the verdict."""

from typing import Any

from mailglass.cli.terminal import aligned
from mailglass.learning.explanation import Explanation
from mailglass.learning.reasons import ReasonKind, reasons_for
from mailglass.util.text import printable

_WORDS_SHOWN, _CLUES_SHOWN = 15, 4


def explanation_record(result: Explanation) -> dict[str, Any]:
    part_of = {at: clue.part for clue in result.clues for at in clue.terms}
    return {
        "reasons": [str(reason.text) for reason in reasons_for(result)],
        "warnings": [{"kind": kind, "text": str(text)} for kind, text in result.warnings],
        "verified": result.verified,
        "similar": [
            {"label": label, "subject": subject, "from": sender, "similarity": similarity}
            for _, label, subject, sender, similarity in result.similar.nearest
        ],
        "text": result.message.text,
        "base": result.base,
        "parts": {part.name.value: part.contribution for part in result.parts},
        "words": [word._asdict() | {"part": part_of[at]} for at, word in enumerate(result.words)],
    }


def explanation_text(result: Explanation) -> str:
    lines = [f"Warning: {warning.text}" for warning in result.warnings]
    lines += [str(text) for kind, text in reasons_for(result) if kind is not ReasonKind.WARNING]
    for part in result.parts:
        clues = (result.clues[at] for at in part.clues[:_CLUES_SHOWN])
        named = ", ".join(f"{clue.name} {clue.contribution:+.2f}" for clue in clues)
        more = ", …" * (len(part.clues) > _CLUES_SHOWN)
        lines.append(f"{part.contribution:+8.3f}  {part.name}: {named}{more}")
    return "".join(f"{printable(line)}\n" for line in lines) + _table(result)


def _table(result: Explanation) -> str:
    if not result.compared:
        return ""
    first, second = result.compared
    shown, rest = result.words[:_WORDS_SHOWN], result.words[_WORDS_SHOWN:]
    cells = [
        (f"{pull:+8.3f}", f"{log_p[first]:.3f}", f"{log_p[second]:.3f}", word)
        for word, log_p, _, pull in shown
    ]
    lines = aligned([(f"{'pull':>8}", f"log P({first})", f"log P({second})", "word"), *cells], (3,))
    sums = [(result.base, "base"), (result.score, f"total, {first} over {second}")]
    if rest:
        sums.insert(0, (sum(word.contribution for word in rest), f"other words ({len(rest)})"))
    lines += [printable(f"{value:+8.3f}  {name}") for value, name in sums]
    return "\n" + "\n".join(lines) + "\n\n"
