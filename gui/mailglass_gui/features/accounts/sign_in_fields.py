"""The rows of the account form that say how to sign in."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit

from mailglass.imap import Account, OAuthClient, Provider, with_id
from mailglass_gui.base.i18n import tr, tr_phrase
from mailglass_gui.widgets import INHERIT, row
from mailglass_gui.widgets.plain import PlainLabel


class Method(Enum):
    PASSWORD = auto()
    BROWSER = auto()
    TOKEN_COMMAND = auto()
    PASSWORD_COMMAND = auto()


class SignInFields(QObject):
    """Offers the methods that the server allows, and shows the fields of the chosen one."""

    changed = Signal()

    def __init__(self, form: QFormLayout, width: int) -> None:
        super().__init__(form)
        self._form = form
        self._provider: Provider | None = None
        self._client: OAuthClient | None = None
        self.methods = QComboBox()
        self.advice = PlainLabel(muted=True, wrap=True)
        self.advice.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.advice.setMinimumHeight(3 * self.advice.fontMetrics().lineSpacing())
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self._password_title = PlainLabel()
        title_width = self.advice.fontMetrics().horizontalAdvance(tr("Authorisation code"))
        methods_title = PlainLabel(tr("Sign in with"))
        methods_title.setMinimumWidth(title_width)  # so that no field shifts as rows come and go
        self.advice.setMinimumWidth(width - title_width - 2 * form.spacing())
        self.client_id, self.command = QLineEdit(), QLineEdit()
        self.client_secret = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.remember = QCheckBox(tr("Keep it in the system keyring"))
        self.remember.setChecked(True)
        self._keeping = row(self.remember, spacing=INHERIT)
        form.addRow(methods_title, self.methods)
        self.methods.setAccessibleName(tr("Sign in with"))
        form.addRow("", self.advice)
        form.addRow(self._password_title, self.password)
        self.password.textChanged.connect(self.changed)
        for title, field in (
            (tr("Client id"), self.client_id),
            (tr("Client secret"), self.client_secret),
            (tr("Command"), self.command),
        ):
            form.addRow(title, field)
            field.setAccessibleName(title)
            field.textChanged.connect(self.changed)
        form.addRow("", self._keeping)
        self.methods.currentIndexChanged.connect(self._follow_method)
        self.client_id.textChanged.connect(self._follow_method)
        self._list_methods()

    @property
    def method(self) -> Method:
        return Method(self.methods.currentData())

    @property
    def is_filled(self) -> bool:
        if client := self._chosen_client():
            lacks_secret = self._wants_secret and not client["client_secret"]
            return bool(client["client_id"]) and not lacks_secret
        if self.method is Method.PASSWORD:
            return bool(self.password.text())
        return bool(self.command.text().strip())

    def follow_server(self, provider: Provider | None, client: OAuthClient | None) -> None:
        if (provider, client) != (self._provider, self._client):
            self._provider, self._client = provider, client
            for field in (self.client_id, self.client_secret):  # they were for another provider
                field.clear()
            self._list_methods()

    def fill(self, account: Account) -> None:
        method = Method.PASSWORD
        if account.oauth:
            method = Method.BROWSER
            if account.oauth["client_id"] != self._supplied_id:
                self.client_id.setText(account.oauth["client_id"])
                self.client_secret.setText(account.oauth["client_secret"])
        elif command := account.token_command or account.password_command:
            method = Method.TOKEN_COMMAND if account.token_command else Method.PASSWORD_COMMAND
            self.command.setText(command)
        self.methods.setCurrentIndex(max(self.methods.findData(method.value), 0))

    def applied_to(self, account: Account) -> Account:
        command = self.command.text().strip()
        return account._replace(
            password_command=command if self.method is Method.PASSWORD_COMMAND else "",
            token_command=command if self.method is Method.TOKEN_COMMAND else "",
            oauth=self._chosen_client(),
        )

    def focus(self) -> None:
        fields = {Method.PASSWORD: self.password, Method.BROWSER: self.client_id}
        fields.get(self.method, self.command).setFocus()

    def offer_keyring(self, available: bool) -> None:
        if not available:
            self.remember.setChecked(False)
            text = tr("There is no system keyring, so you will be asked at each start.")
            self._keeping.addWidget(PlainLabel(text, muted=True, wrap=True))
            self._keeping.removeWidget(self.remember)  # or showing the row would show it again
            self.remember.hide()
            self._follow_method()

    @property
    def _supplied_id(self) -> str:
        return self._client["client_id"] if self._client else ""

    @property
    def _wants_secret(self) -> bool:
        uses_own_id = bool(self.client_id.text().strip()) or not self._supplied_id
        return uses_own_id and bool(self._provider and self._provider.wants_client_secret)

    def _chosen_client(self) -> OAuthClient | None:
        if self.method is not Method.BROWSER or not self._client:
            return None
        if self.client_id.text().strip():
            return with_id(self._client, self.client_id.text(), self.client_secret.text())
        return self._client

    def _list_methods(self) -> None:
        """List them with the likeliest first."""
        provider, title = self._provider, tr("Password")
        if provider:
            title = tr("Authorisation code") if provider.wants_code else tr("App password")
        self._password_title.setText(title)
        self.password.setAccessibleName(title)
        browser = {Method.BROWSER: tr("Your browser (OAuth)")} if self._client else {}
        names = {Method.TOKEN_COMMAND: tr("A command that prints a token")}
        if not (provider and provider.oauth_only):
            command = tr("A command that prints the password")
            names = {Method.PASSWORD: title, **browser, **names, Method.PASSWORD_COMMAND: command}
        if self._supplied_id or Method.PASSWORD not in names:
            names = browser | names
        before = self.methods.currentData() if self.command.text() else None
        self.methods.blockSignals(True)
        self.methods.clear()
        for method, name in names.items():
            self.methods.addItem(name, method.value)
        self.methods.setCurrentIndex(max(self.methods.findData(before), 0))
        self.methods.blockSignals(False)
        self._follow_method()

    def _follow_method(self) -> None:
        typed, browser = self.method is Method.PASSWORD, self.method is Method.BROWSER
        self._form.setRowVisible(self.password, typed)
        self._form.setRowVisible(self.client_id, browser)
        self._form.setRowVisible(self.client_secret, browser and self._wants_secret)
        self._form.setRowVisible(self.command, not (typed or browser))
        self._form.setRowVisible(self._keeping, typed or browser)
        self.remember.setText(
            tr("Stay signed in, using the system keyring")
            if browser
            else tr("Keep it in the system keyring")
        )
        self.client_id.setPlaceholderText(
            tr("Already set up. Fill in only to use your own.") if self._supplied_id else ""
        )
        is_token = self.method is Method.TOKEN_COMMAND
        self.command.setPlaceholderText("oama access you@example.org" if is_token else "pass mail")
        self.advice.setText(self._advice())
        self.changed.emit()

    def _advice(self) -> str:
        provider = self._provider
        if self.method is Method.BROWSER:
            if provider and provider.client_advice and not self._supplied_id:
                return tr_phrase(provider.client_advice)
            return tr(
                "Your provider's own page opens in your browser, and Mailglass never sees your "
                "password. Fetching mail changes nothing on the server, and marks nothing as read."
            )
        if self.method is not Method.PASSWORD:
            return tr(
                "Mailglass runs it for each connection, without a shell, and sends its first line "
                "to the server below. Put a path that has spaces in double quotes."
            )
        if provider and provider.advice:
            return tr_phrase(provider.advice)
        return tr(
            "Your provider's help pages name its IMAP server. With two-step sign-in, you "
            "need an app password. Fetching mail changes nothing on the server, and "
            "marks nothing as read."
        )
