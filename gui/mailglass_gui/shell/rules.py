"""Making and removing sender rules, as one undoable step."""

from mailglass.session import Step
from mailglass.util import LabelName, Progress, phrase
from mailglass_gui.base.i18n import tr
from mailglass_gui.shell.controller import SessionController


def set_rules(controller: SessionController, patterns: list[str], label: str | None) -> None:
    """Give senders a rule for `label`, or remove their rules if it is None."""
    senders = ", ".join(patterns)
    if label is None:
        description = phrase("Removed the rule for {sender}", sender=senders)
    else:
        description = phrase("Always {label} from {sender}", label=LabelName(label), sender=senders)

    def teach(_: Progress) -> Step:
        return controller.session.teach(description, rules=dict.fromkeys(patterns, label))

    controller.change(tr("Saving"), teach)
