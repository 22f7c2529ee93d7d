"""Real full and read-only disks, privacy, and sharing."""

import os
import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mailglass import Profile
from mailglass.store.integrity import is_intact
from tests.core.store.profiles import command, files_of, labels_of, session_on, trained
from tests.mail import fill, message, write

posix = pytest.mark.skipif(sys.platform == "win32", reason="POSIX limits and permissions")


@pytest.fixture
def profile(tmp_path):
    return trained(tmp_path)


@pytest.fixture
def large(tmp_path):
    return write(tmp_path / "large.eml", message("large", "very long indeed " * 25_000))


def works(*words):
    return shutil.which(words[0]) and not subprocess.run(words, capture_output=True).returncode


def without_privileges():
    """Root ignores permissions, except in a user namespace of its own."""
    if os.geteuid():
        return ()
    if not works("unshare", "--user", "true"):
        pytest.skip("root cannot give up its privileges here")
    return ("unshare", "--user")


def size_limit(size):
    import resource

    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))}


@posix
def test_a_step_beyond_the_quota_is_refused_and_loses_nothing(profile, large):
    before = labels_of(profile)
    limit = size_limit(os.path.getsize(profile.store.path) + 1000)
    run = command(profile, "train", "--label", "spam", large, **limit)
    assert run.returncode == 1 and "is full" in run.stderr and "Traceback" not in run.stderr
    assert labels_of(profile) == before and is_intact(profile.store.path)
    profile.train("spam", large)
    assert len(labels_of(profile)) == 21


@posix
def test_a_restoration_with_no_room_waits_for_room(profile, large):
    Path(profile.store.path).write_bytes(b"damaged")
    before = files_of(profile)
    run = command(profile, "classify", large, **size_limit(50_000))
    assert run.returncode == 1 and "is full" in run.stderr
    assert files_of(profile) == before


def test_a_full_disk_still_classifies(profile, large, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    private_mounts = ("unshare", "--map-root-user", "--mount")
    if not works(*private_mounts, "mount", "-t", "tmpfs", "none", disk):
        pytest.skip("no small disk can be mounted here")
    script = """disk=$1 profile=$2 large=$3; shift 3
        mount -t tmpfs -o size=3m none "$disk" && cp -R "$profile" "$disk/p"
        rm -r "$disk/p/cache"
        cat /dev/zero > "$disk/filling" 2> /dev/null
        "$@" train --label spam "$large"; echo "train $?"
        "$@" classify "$large"; echo "classify $?"
        cmp "$profile/profile.sqlite" "$disk/p/profile.sqlite"; echo "changed $?" """
    wrapper = (*private_mounts, "sh", "-c", script, "sh", disk, profile.directory, large)
    run = command(disk / "p", before=wrapper)
    assert "is full, so this step was not saved" in run.stderr
    assert all(line in run.stdout for line in ("train 1", "classify 0", "changed 0"))


@posix
@pytest.mark.parametrize("locked", [".", "profile.sqlite"])
def test_a_read_only_profile_classifies_and_says_why_it_cannot_learn(profile, large, locked):
    wrapper, before = without_privileges(), files_of(profile)
    Path(profile.directory, locked).chmod(0o500)
    learning = command(profile, "train", "--label", "spam", large, before=wrapper)
    judging = command(profile, "classify", large, before=wrapper)
    Path(profile.directory, locked).chmod(0o700)
    assert learning.returncode == 1 and "is read-only" in learning.stderr
    assert judging.returncode == 0 and "large" in judging.stdout
    assert files_of(profile) == before


@posix
def test_a_profile_is_private_even_in_a_folder_that_existed(tmp_path):
    mask = os.umask(0)
    try:
        (tmp_path / "profile").mkdir()
        profile = trained(tmp_path)
        session_on(profile, tmp_path / "mail").shutdown()
    finally:
        os.umask(mask)
    paths = [tmp_path / "profile", *(tmp_path / "profile").rglob("*")]
    assert len(paths) > 8 and not [path for path in paths if path.stat().st_mode & 0o077]


@posix
def test_a_folder_with_other_things_keeps_its_permissions_but_shows_nothing(profile):
    folder = Path(profile.directory)
    (folder / "notes.txt").touch()
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)
    Profile(folder)
    shown = [path for path in (folder, *folder.iterdir()) if path.stat().st_mode & stat.S_IROTH]
    assert shown == [folder, folder / "notes.txt"]


def test_commands_share_a_new_profile_with_a_window(tmp_path):
    mail = fill(tmp_path / "mail", "spam", range(3))
    fill(tmp_path / "open", "ham", range(8))
    with ThreadPoolExecutor() as pool:
        runs = pool.map(
            lambda path: command(tmp_path / "p", "train", "--label", "spam", path), mail
        )
        session = session_on(Profile(tmp_path / "p"), tmp_path / "open")
        for id_ in session.snapshot.catalogue.ids:
            session.label([id_], "ham")
        assert [run.returncode for run in runs] == [0] * 3
    session.refresh()
    assert session.snapshot.label_counts == {"ham": 8, "spam": 3}
    session.shutdown()
