"""The window's language: the system's, or the user's choice."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mailglass.util import RESOURCES

TRANSLATIONS = RESOURCES / "translations"
SYSTEM = "system"
ENGLISH = "en_GB"


def catalogue(language: str) -> Path:
    return TRANSLATIONS / f"{language}.qm"


def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in TRANSLATIONS.glob("*.qm"))]


def own_name(language: str) -> str:
    """Name a language as its speakers do, so that they find it in any menu."""
    return "English" if language == ENGLISH else QLocale(language).nativeLanguageName()


def resolve(choice: str, system: QLocale) -> str:
    """The choice, or else the first of the system's languages that the window speaks."""
    offered = available()
    if choice in offered:
        return choice
    for wanted in map(QLocale, system.uiLanguages()):
        if alike := [name for name in offered if QLocale(name).language() == wanted.language()]:
            return wanted.name() if wanted.name() in alike else alike[0]
    return ENGLISH


def use(choice: str) -> None:
    """Set the language of all text made from now on, Qt's own too."""
    system = QLocale.system()
    language = resolve(choice, system)
    locale = QLocale(language)
    # The system knows the user's region, and so whether they read a 12-hour clock.
    QLocale.setDefault(system if system.language() == locale.language() else locale)
    for translator in _translators():
        QCoreApplication.removeTranslator(translator)
    if language != ENGLISH:
        ours, qts = _translators()
        ours.load(str(catalogue(language)))
        qts.load(
            locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        )
        for translator in (qts, ours):
            QCoreApplication.installTranslator(translator)


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    return QTranslator(), QTranslator()
