"""Adding an account, or signing in to one again."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from mailglass.imap import (
    PROVIDERS,
    STARTTLS_PORT,
    TLS_PORT,
    Account,
    Provider,
    UntrustedCertificate,
    has_keyring,
    provider_of,
)
from mailglass.util import Cancelled, MailglassError, Progress
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.base.icons import icon
from mailglass_gui.features.accounts.hub import AccountHub
from mailglass_gui.widgets import INHERIT, Advice, Banner, Offer, column, row
from mailglass_gui.widgets.plain import PlainLabel, confirm, show_error
from mailglass_gui.widgets.tab_order import Dialog

_WIDTH = 600


class AccountDialog(Dialog):
    """The sign-in form. Nothing is saved until the server has accepted the password."""

    def __init__(self, parent: QWidget, hub: AccountHub, account: Account | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Sign in") if account else tr("Add an IMAP account"))
        self._hub = hub
        self._trusted = account.trusted_certificate if account else ""
        self._attempt: Progress | None = None
        self._guessed = False  # the provider, from the address
        self.address = QLineEdit(placeholderText=tr("Or the user name that the server wants"))
        self.provider = QComboBox()
        self.provider.addItems([tr("Another provider"), *(each.name for each in PROVIDERS)])
        self.advice = PlainLabel(muted=True, wrap=True)
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self._password_title = PlainLabel()
        self.remember = QCheckBox(tr("Keep it in the system keyring"))
        self.remember.setChecked(True)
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
        self._follow_provider()
        if account:
            self._fill(account)
        hub.executor.submit(has_keyring, self._offer_keyring)

    def _lay_out(self) -> None:
        self._form = QWidget()
        self._form.setFixedWidth(_WIDTH)
        form = self._rows = QFormLayout(self._form)
        form.setContentsMargins(0, 0, 0, 0)
        form.setSpacing(10)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._password_title.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(tr("Authorisation code"))
        )
        server = row((self.host, 1), self.security, self.port, spacing=INHERIT)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.advice.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        form.addRow(tr("Email address"), self.address)
        form.addRow(tr("Provider"), self.provider)
        form.addRow("", self.advice)
        form.addRow(self._password_title, self.password)
        self._keeping = row(self.remember, spacing=INHERIT)
        form.addRow("", self._keeping)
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
        for field in (self.address, self.password, self.host):
            field.textChanged.connect(self._enable)
        self._buttons.accepted.connect(self._try)
        self._buttons.rejected.connect(self.reject)

    def done(self, result: int) -> None:
        if self._attempt:
            self._attempt.cancel()
        self.password.clear()
        super().done(result)
        self._hub.executor.submit(
            lambda: None, lambda _: self.deleteLater()
        )  # after its last answer

    def _fill(self, account: Account) -> None:
        hosts = [each.host for each in PROVIDERS]
        self.provider.setCurrentIndex(hosts.index(account.host) + 1 if account.host in hosts else 0)
        self.address.setText(account.username)
        self.host.setText(account.host)
        self.security.setCurrentIndex(int(account.starttls))
        self.port.setValue(account.port)
        for fixed in (self.address, self.host):  # they are what the account is
            fixed.setReadOnly(True)
        self._rows.setRowVisible(self.provider, False)
        self._rows.setRowVisible(self.advice, account.host in hosts)
        self.password.setFocus()

    def _chosen_provider(self) -> Provider | None:
        return (None, *PROVIDERS)[self.provider.currentIndex()]

    def _guess_provider(self, address: str) -> None:
        """Choose the provider from the address, unless the user chose one for it."""
        if provider := provider_of(address):
            self.provider.setCurrentIndex(PROVIDERS.index(provider) + 1)
            self._guessed = True
        elif self._guessed:
            self.provider.setCurrentIndex(0)

    def _follow_provider(self) -> None:
        provider, self._guessed = self._chosen_provider(), False
        self.host.setText(provider.host if provider else "")
        self.security.setCurrentIndex(0)
        self.port.setValue(TLS_PORT)
        if provider:
            self.advice.setText(tr_phrase(provider.advice))
            title = tr("Authorisation code") if provider.wants_code else tr("App password")
        else:
            self.advice.setText(
                tr(
                    "Your provider's help pages name its IMAP server. With two-step sign-in, you "
                    "need an app password. Fetching mail changes nothing on the server, and "
                    "marks nothing as read."
                )
            )
            title = tr("Password")
        self._password_title.setText(title)
        self.password.setAccessibleName(title)
        self.password.setEnabled(not (provider and provider.oauth_only))
        self._enable()

    def _follow_security(self, starttls: int) -> None:
        if self.port.value() in (TLS_PORT, STARTTLS_PORT):
            self.port.setValue(STARTTLS_PORT if starttls else TLS_PORT)

    def _offer_keyring(self, available: bool) -> None:
        if not available:
            self.remember.setChecked(False)
            text = tr("There is no system keyring, so you will be asked at each start.")
            self._keeping.addWidget(PlainLabel(text, muted=True, wrap=True))
            self.remember.hide()

    def _enable(self) -> None:
        provider = self._chosen_provider()
        filled = self.address.text().strip() and self.host.text().strip() and self.password.text()
        possible = not (provider and provider.oauth_only)
        self.sign_in.setEnabled(bool(filled) and possible and not self._attempt)
        self._form.setEnabled(not self._attempt)

    def _account(self) -> Account:
        entered = Account(self.address.text().strip(), self.host.text().strip())
        known = next((each for each in self._hub.accounts if each.id == entered.id), entered)
        return known._replace(
            port=self.port.value(),
            starttls=bool(self.security.currentIndex()),
            trusted_certificate=self._trusted,
        )

    def _try(self) -> None:
        account, remember = self._account(), self.remember.isChecked()
        password = self.password.text().strip("\r\n")  # a paste may bring its line's end
        attempt = self._attempt = Progress()
        self._enable()
        self.notice.advise(Advice(icon("account"), tr("Signing in to {host}…", host=account.host)))

        def signed_in(remembered: bool) -> None:
            self._hub.restart(account)
            self.accept()
            if remember and not remembered:
                text = tr("The keyring did not take the password, so it will be asked for again.")
                show_error(self.parentWidget(), self.windowTitle(), text)

        self._hub.executor.submit(
            lambda: self._hub.service.sign_in(account, password, remember, attempt),
            signed_in,
            self._show_failure,
        )

    def _show_failure(self, error: BaseException) -> None:
        self._attempt = None
        self._enable()
        self.password.setFocus()
        if isinstance(error, Cancelled):
            return
        if not isinstance(error, MailglassError):
            self.notice.advise(None)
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
