"""Adding an account, or signing in to one again."""

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from mailglass.imap import (
    FAREWELL,
    PROVIDERS,
    STARTTLS_PORT,
    TLS_PORT,
    Account,
    BrowserSignIn,
    OAuthClient,
    UntrustedCertificate,
    has_keyring,
    load_clients,
    provider_at,
    provider_of,
)
from mailglass.util import Cancelled, MailglassError, Progress
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.base.icons import icon
from mailglass_gui.features.accounts.hub import AccountHub
from mailglass_gui.features.accounts.sign_in_fields import SignInFields
from mailglass_gui.widgets import INHERIT, Advice, Banner, Offer, column, row
from mailglass_gui.widgets.plain import confirm, show_error
from mailglass_gui.widgets.tab_order import Dialog

_WIDTH = 600
_POLL_MS = 100


class AccountDialog(Dialog):
    """The sign-in form. Nothing is saved until the server has accepted the sign-in."""

    def __init__(self, parent: QWidget, hub: AccountHub, account: Account | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Sign in") if account else tr("Add an IMAP account"))
        self._hub = hub
        self._trusted = account.trusted_certificate if account else ""
        self._attempt: Progress | None = None
        self._browser: BrowserSignIn | None = None  # while its answer is awaited
        self._poll = QTimer(self, interval=_POLL_MS)
        self._clients: dict[str, OAuthClient] = {}
        self._guessed = False  # the provider, from the address
        self.address = QLineEdit(placeholderText=tr("Or the user name that the server wants"))
        self.provider = QComboBox()
        self.provider.addItems([tr("Another provider"), *(each.name for each in PROVIDERS)])
        self.host = QLineEdit(placeholderText="imap.example.org")
        self.security = QComboBox()
        self.security.addItems(["TLS", "STARTTLS"])
        self.port = QSpinBox(minimum=1, maximum=65535, value=TLS_PORT)
        self.notice = Banner()
        self._buttons = QDialogButtonBox()
        self.sign_in = self._buttons.addButton(
            tr("Sign in"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self._lay_out()
        self._connect()
        try:
            self._clients = load_clients()
        except MailglassError as error:
            self.notice.advise(Advice(icon("warning", "warning"), tr_phrase(error.reason)))
        self._follow_provider()
        if account:
            self._fill(account)
        hub.executor.submit(has_keyring, self.fields.offer_keyring)

    def _lay_out(self) -> None:
        self._form = QWidget()
        self._form.setFixedWidth(_WIDTH)
        form = self._rows = QFormLayout(self._form)
        form.setContentsMargins(0, 0, 0, 0)
        form.setSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        server = row((self.host, 1), self.security, self.port, spacing=INHERIT)
        form.addRow(tr("Email address"), self.address)
        form.addRow(tr("Provider"), self.provider)
        self.fields = SignInFields(form, _WIDTH)
        form.addRow(tr("Server"), server)
        for field, name in (
            (self.address, tr("Email address")),
            (self.provider, tr("Provider")),
            (self.host, tr("Server")),
            (self.security, tr("Encryption")),
            (self.port, tr("Port")),
        ):
            field.setAccessibleName(name)
        self.notice.setFixedWidth(_WIDTH)
        layout = column(self._form, self.notice, self._buttons, spacing=14, inset=(18, 18, 18, 14))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def _connect(self) -> None:
        self.address.textEdited.connect(self._guess_provider)
        self.provider.currentIndexChanged.connect(self._follow_provider)
        self.security.currentIndexChanged.connect(self._follow_security)
        self.address.textChanged.connect(self._enable)
        self.host.textChanged.connect(self._follow_host)
        self.fields.changed.connect(self._enable)
        self._poll.timeout.connect(self._take_browser_answer)
        self._buttons.accepted.connect(self._try)
        self._buttons.rejected.connect(self.reject)

    def done(self, result: int) -> None:
        if self._attempt:
            self._attempt.cancel()
        self._close_browser()
        self.fields.password.clear()
        super().done(result)
        self._hub.executor.submit(
            lambda: None, lambda _: self.deleteLater()
        )  # after its last answer

    def _fill(self, account: Account) -> None:
        if account.oauth:
            self._clients.setdefault(account.host.lower(), account.oauth)
        self.address.setText(account.username)
        self.host.setText(account.host)
        self.security.setCurrentIndex(int(account.starttls))
        self.port.setValue(account.port)
        for fixed in (self.address, self.host):  # they are what the account is
            fixed.setReadOnly(True)
        self._rows.setRowVisible(self.provider, False)
        self.fields.fill(account)
        self.fields.focus()

    def _guess_provider(self, address: str) -> None:
        """Choose the provider from the address, unless the user chose one for it."""
        if provider := provider_of(address):
            self.provider.setCurrentIndex(PROVIDERS.index(provider) + 1)
            self._guessed = True
        elif self._guessed:
            self.provider.setCurrentIndex(0)

    def _follow_provider(self) -> None:
        provider, self._guessed = (None, *PROVIDERS)[self.provider.currentIndex()], False
        self.host.setText(provider.host if provider else "")
        self.security.setCurrentIndex(0)
        self.port.setValue(TLS_PORT)
        self._enable()

    def _follow_host(self) -> None:
        """Choose the OAuth client by the server, so that no other server can get its tokens."""
        host = self.host.text().strip().lower()
        self.fields.follow_server(provider_at(host), self._clients.get(host))
        self._enable()

    def _follow_security(self, starttls: int) -> None:
        if self.port.value() in (TLS_PORT, STARTTLS_PORT):
            self.port.setValue(STARTTLS_PORT if starttls else TLS_PORT)

    def _enable(self) -> None:
        filled = self.address.text().strip() and self.host.text().strip() and self.fields.is_filled
        self.sign_in.setEnabled(bool(filled) and not self._attempt)
        self._form.setEnabled(not self._attempt)

    def _account(self) -> Account:
        entered = Account(self.address.text().strip(), self.host.text().strip())
        known = next((each for each in self._hub.accounts if each.id == entered.id), entered)
        return self.fields.applied_to(known)._replace(
            port=self.port.value(),
            starttls=bool(self.security.currentIndex()),
            trusted_certificate=self._trusted,
        )

    def _try(self) -> None:
        self._attempt = Progress()
        self._enable()
        account = self._account()
        if account.oauth:
            self._open_browser(account.oauth, account.username)
        else:
            self._ask_server()

    def _open_browser(self, client: OAuthClient, username: str) -> None:
        try:
            self._browser = BrowserSignIn(client, username, tr_phrase(FAREWELL))
        except MailglassError as error:
            self._show_failure(error)
            return
        url = self._browser.url
        self._poll.start()
        if QDesktopServices.openUrl(QUrl(url)):
            text = tr("Go to your browser to finish signing in.")
        else:
            text = tr("No browser could be opened. Copy the link, and open it on this computer.")
        offers = [
            Offer(tr("Copy link"), lambda: QGuiApplication.clipboard().setText(url)),
            Offer(tr("Go back"), self._go_back),
        ]
        self.notice.advise(Advice(icon("account"), text, "", offers))

    def _go_back(self) -> None:
        self._close_browser()
        self._end_attempt()

    def _close_browser(self) -> None:
        self._poll.stop()
        if self._browser:
            self._browser.close()
            self._browser = None

    def _take_browser_answer(self) -> None:
        if (browser := self._browser) and browser.answered.is_set():
            self._close_browser()
            self.activateWindow()
            self._ask_server(browser)

    def _ask_server(self, browser: BrowserSignIn | None = None) -> None:
        account, remember = self._account(), self.fields.remember.isChecked()
        password = self.fields.password.text().strip("\r\n")  # a paste may bring its line's end
        attempt = self._attempt
        self.notice.advise(Advice(icon("account"), tr("Signing in to {host}…", host=account.host)))

        def sign_in() -> bool:
            given = browser.finish() if browser else password
            return self._hub.service.sign_in(account, given, remember, attempt)

        def signed_in(remembered: bool) -> None:
            self._hub.restart(account)
            self.accept()
            if remember and not remembered:
                text = tr("The keyring did not take the sign-in, so it will be asked for again.")
                show_error(self.parentWidget(), self.windowTitle(), text)

        self._hub.executor.submit(sign_in, signed_in, self._show_failure)

    def _end_attempt(self) -> None:
        self._attempt = None
        self._enable()
        self.fields.focus()
        self.notice.advise(None)

    def _show_failure(self, error: BaseException) -> None:
        self._end_attempt()
        if isinstance(error, Cancelled):
            return
        if not isinstance(error, MailglassError):
            raise error
        offers = []
        if isinstance(error, UntrustedCertificate):
            fingerprint = error.fingerprint
            offers.append(Offer(tr("Examine…"), lambda: self._ask_trust(fingerprint)))
        self.notice.advise(Advice(icon("warning", "warning"), tr_phrase(error.reason), "", offers))

    def _ask_trust(self, fingerprint: str) -> None:
        def trust() -> None:
            self._trusted = fingerprint
            self._try()

        text = tr(
            "Someone may be posing as the server to get your password. Go on only if the server "
            "is your own, or a bridge on this computer, and its certificate has this SHA-256 "
            "fingerprint:"
        )
        halves = f"{fingerprint[:47]}\n{fingerprint[48:]}"
        confirm(self, tr("Unverified certificate"), f"{text}\n\n{halves}", tr("Trust it"), trust)
