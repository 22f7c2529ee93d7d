"""Which side of Junk a folder is on."""

from mailglass.imap.folders import ServerFolder
from mailglass.sources.roles import folder_role, special_use
from mailglass.store.own_moves import Side


def side_of(folder: str) -> Side:
    """By its name, with "/" between levels. Trash comes first: "Trash/Junk" is deleted mail."""
    if special_use(folder):
        return Side.NEITHER
    return Side.JUNK if folder_role(folder) == "spam" else Side.OUTSIDE


def side_on_server(folder: ServerFolder, others: list[ServerFolder]) -> Side:
    """A folder is on the side of the nearest one, itself or above it, that the server marks."""
    lineage = [each for each in others if f"{folder.name}/".startswith(f"{each.name}/")]
    for each in sorted(lineage, key=lambda each: -len(each.name)):
        if each.special_use:
            return Side.NEITHER
        if each.is_marked_junk:
            return side_of("Junk" + folder.name.removeprefix(each.name))
    return side_of(folder.name)
