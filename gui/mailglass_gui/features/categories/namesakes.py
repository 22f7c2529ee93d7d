"""The offer to merge a category into the built-in label whose name it has."""

from functools import partial

from mailglass.session import namesakes
from mailglass_gui.base.i18n import tr, tr_label
from mailglass_gui.base.icons import icon
from mailglass_gui.shell.commands import Commands
from mailglass_gui.shell.controller import SessionController
from mailglass_gui.shell.label_keys import free_keys, with_keys_and_colours
from mailglass_gui.widgets.advice import Advice, Banner, Offer


class NamesakeBanner(Banner):
    def __init__(self, controller: SessionController, commands: Commands) -> None:
        super().__init__()
        self._controller, self._commands = controller, commands
        self._dismissed: set[str] = set()
        controller.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        found = namesakes(category.name for category in self._controller.snapshot.categories)
        offered = (self._advice(*pair) for pair in found.items() if pair[0] not in self._dismissed)
        self.advise(next(offered, None))

    def _advice(self, name: str, meant: str) -> Advice:
        text = tr(
            "Your category “{name}” is learned apart from the built-in label {label}. "
            "Merge it into {label}?",
            name=name,
            label=tr_label(meant),
        )
        merge = Offer(tr("Merge"), partial(self._merge, name, meant))
        later = Offer(tr("Not now"), partial(self._dismiss, name))
        return Advice(icon("label"), text, offers=[merge, later])

    def _merge(self, name: str, meant: str) -> None:
        session, categories = self._controller.session, self._controller.snapshot.categories
        looks = with_keys_and_colours(categories, free_keys(self._commands))
        self._controller.change(
            tr("Saving"), lambda _: session.replace_category(name, meant, looks)
        )

    def _dismiss(self, name: str) -> None:
        self._dismissed.add(name)
        self._follow()
