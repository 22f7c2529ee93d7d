import errno
import os
import re

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QDialogButtonBox

from mailglass.portability.lines import fault
from mailglass.util.phrases import cause_of, phrase
from mailglass_gui.base import language
from mailglass_gui.base.i18n import tr_phrase
from mailglass_gui.shell.preferences import LANGUAGE


@pytest.mark.parametrize(
    ("choice", "system", "spoken"),
    [
        ("system", "zh_CN", "zh_CN"),
        ("system", "zh_SG", "zh_CN"),
        ("system", "en_US", "en_GB"),
        ("system", "de_DE", "en_GB"),
        ("system", "C", "en_GB"),
        ("en_GB", "zh_CN", "en_GB"),
        ("zh_CN", "en_US", "zh_CN"),
        ("one that has gone", "zh_CN", "zh_CN"),
    ],
)
def test_the_system_decides_unless_the_user_has(choice, system, spoken):
    assert language.resolve(choice, QLocale(system)) == spoken


def test_switching_is_at_once_keeps_the_work_and_is_remembered(trained):
    trained.click_row(3)
    subject = trained.rows()[3].subject
    trained.press("s")
    trained.speak("zh_CN")
    assert trained.session_view.menu_bar.actions()[0].text() == "文件(&F)"
    assert (
        trained.session_view.commands.action("undo").text() == "撤销：将 1 封邮件标记为“垃圾邮件”"
    )
    assert trained.page.title.text() == "inbox"
    assert trained.labels() == {subject: "spam"}
    assert re.fullmatch(r"2024/\d+/\d+", trained.table.messages.index(0, 4).data())
    standard = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert standard.buttons()[0].text() == "取消"

    language.use(language.ENGLISH)
    trained.start()
    assert trained.session_view.commands.action("language:zh_CN").isChecked()
    trained.press(Qt.Key.Key_2, Qt.KeyboardModifier.ControlModifier)
    trained.speak("en_GB")
    assert trained.session_view.menu_bar.actions()[0].text() == "&File"
    assert trained.session_view.pages.current == "words"


def test_the_sample_survives_a_switch_and_the_home_profile_remembers_it(user):
    user.start()
    user.choose("sample")
    user.wait(lambda: user.window.in_sample)
    total = user.snapshot.counts["all"]
    user.speak("zh_CN")
    assert user.window.windowTitle() == "示例邮件 – Mailglass"
    assert user.snapshot.counts["all"] == total > 0
    assert os.path.isdir(next(iter(user.snapshot.roots)))
    assert user.window.registry.home.preference(LANGUAGE) == "zh_CN"


def test_reasons_within_a_phrase_are_translated_too(qapp):
    nested = fault("a.jsonl", 1200, phrase("The text is not in UTF-8.")).reason
    assert str(nested) == "Nothing was imported. a.jsonl, line 1200: The text is not in UTF-8."
    language.use("zh_CN")
    assert tr_phrase(nested) == "未导入任何内容。a.jsonl 第 1200 行：文本不是 UTF-8 编码。"
    for cause, shown in (
        (cause_of(OSError(errno.ENOSPC, "kein Platz")), "磁盘空间不足"),
        ("{odd}", "{odd}"),
    ):
        assert (
            tr_phrase(phrase("It cannot be read: {cause}.", cause=cause)) == f"无法读取：{shown}。"
        )
