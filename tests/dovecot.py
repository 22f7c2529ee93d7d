"""A real Dovecot on loopback, and its users' mail as another mail program sees it."""

import getpass
import imaplib
import os
import secrets
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import trustme
from imapclient import IMAPClient

from mailglass.imap.account import Account

HOST = "127.0.0.1"
PASSWORD = 'correct "horse" \\ staple'
UNICODE_USER, UNICODE_PASSWORD = "unicode@example.org", "密码-pässword"

_CONFIGURATION = """
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
protocols = imap
listen = {host}
ssl_cert = <{home}/server.pem
ssl_key = <{home}/server.pem
auth_failure_delay = 0
{extra}
default_login_user = {login_user}
default_internal_user = {internal_user}
default_internal_group = {internal_group}
first_valid_uid = 1
mail_location = maildir:{home}/mail/%u
mail_fsync = never
mail_max_userip_connections = 100
passdb {{
  driver = passwd-file
  args = {home}/passwords
}}
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={home}/mail/%u
}}
passdb {{
  driver = passwd-file
  args = username_format=%d {home}/passwords
}}
namespace inbox {{
  inbox = yes
  mailbox Junk {{
    special_use = \\Junk
  }}
  mailbox Quarantäne {{
    special_use = \\Junk
  }}
  mailbox Trash {{
    special_use = \\Trash
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def program():
    return shutil.which("dovecot", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))


def _free_ports(count):
    sockets = [socket.create_server((HOST, 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


class Dovecot:
    """Every user of example.org exists, and has the password PASSWORD."""

    def __init__(self, extra=""):
        """`extra` is further configuration."""
        self.extra = extra
        # pytest's own directories are closed to the users that Dovecot becomes under root.
        self.home = Path(tempfile.mkdtemp(prefix="dovecot-"))
        self.home.chmod(0o755)
        self.plain_port, self.tls_port = _free_ports(2)
        authority = trustme.CA()
        self.authority_file = self.home / "authority.pem"
        authority.cert_pem.write_to_path(self.authority_file)
        self.certificate = authority.issue_cert(HOST)
        self.certificate.private_key_and_cert_chain_pem.write_to_path(self.home / "server.pem")
        self.client_context = ssl.create_default_context(cafile=self.authority_file)
        self._configure()
        self.start()

    def _configure(self):
        import grp  # Windows has none, and no Dovecot

        if os.getuid() == 0:
            users, self.owner = ("dovenull", "dovecot", "dovecot"), (65534, 65534)
        else:
            users = (getpass.getuser(), getpass.getuser(), grp.getgrgid(os.getgid()).gr_name)
            self.owner = (os.getuid(), os.getgid())
        (self.home / "mail").mkdir()
        os.chown(self.home / "mail", *self.owner)
        (self.home / "passwords").write_text(
            f"example.org:{{PLAIN}}{PASSWORD}\n{UNICODE_USER}:{{PLAIN}}{UNICODE_PASSWORD}\n",
            "utf-8",
        )
        values = dict(zip(("login_user", "internal_user", "internal_group"), users, strict=True))
        values |= {"uid": self.owner[0], "gid": self.owner[1], "host": HOST, **vars(self)}
        (self.home / "dovecot.conf").write_text(_CONFIGURATION.format(**values), "utf-8")

    def start(self):
        self._process = subprocess.Popen(
            [program(), "-F", "-c", self.home / "dovecot.conf"], start_new_session=True
        )
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), imaplib.IMAP4(HOST, self.plain_port, timeout=30):
                return
            time.sleep(0.05)
        raise RuntimeError("Dovecot did not start")

    def stop(self):
        os.killpg(self._process.pid, signal.SIGKILL)  # asked nicely, it takes seconds
        self._process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self.home, ignore_errors=True)


class User:
    """One user's mail, as another mail program sees it."""

    def __init__(self, dovecot, name=None):
        self._dovecot = dovecot
        self.name = name or f"{secrets.token_hex(4)}@example.org"
        self.account = Account(self.name, HOST, dovecot.tls_port)

    @contextmanager
    def client(self, folder=None):
        with IMAPClient(HOST, self._dovecot.plain_port, ssl=False) as client:
            client.login(self.name, PASSWORD)
            if folder:
                client.select_folder(folder)
            yield client

    def deliver(self, folder, messages, flags=(), date=None):
        with self.client() as client:
            if not client.folder_exists(folder):
                client.create_folder(folder)
            dated = {"date": date} if date else {}
            if messages:
                client.multiappend(folder, [{"msg": m, "flags": flags, **dated} for m in messages])

    def contents(self):
        """{folder: sorted (bytes, flags)} of the folders that hold mail."""
        contents = {}
        with self.client() as client:
            for attributes, _, folder in client.list_folders():
                selectable = b"\\Noselect" not in attributes
                if selectable and client.select_folder(folder, readonly=True)[b"EXISTS"]:
                    uids, fetched = client.search(), {}
                    for start in range(0, len(uids), 500):
                        fetched |= client.fetch(uids[start : start + 500], ["BODY.PEEK[]", "FLAGS"])
                    contents[folder] = sorted(
                        (each[b"BODY[]"], sorted(set(each[b"FLAGS"]) - {b"\\Recent"}))
                        for each in fetched.values()
                    )
        return contents

    def messages(self, folder):
        return [raw for raw, _ in self.contents().get(folder, [])]

    def renumber(self, folder):
        """A new UIDVALIDITY, under which the old UIDs mean other messages."""
        with self.client(folder) as client:
            uids = client.search()
            client.create_folder("renumbered")
            for uid in reversed(uids):
                client.copy([uid], "renumbered")
            client.unselect_folder()
            client.delete_folder(folder)
            client.rename_folder("renumbered", folder)


def message(name, body="Nothing much to say."):
    return (
        f"From: sender@example.net\r\nSubject: {name}\r\nMessage-ID: <{name}@example.net>\r\n\r\n"
        f"{body}\r\n"
    ).encode()


def messages(prefix, count, body="Nothing much to say."):
    return [message(f"{prefix}-{number:03}", body) for number in range(count)]
