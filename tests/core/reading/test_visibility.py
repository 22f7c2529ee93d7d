import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import read_message
from mailglass.reading.evidence import BODY
from mailglass.tokens import evidence_of, occurrences

MODERN = "<!DOCTYPE html>"


def read_html(html, **options):
    return read_message(b"Content-Type: text/html; charset=utf-8\n\n" + html.encode(), **options)


def styled(style, inner="secret"):
    return f'<div style="{style}">{inner}</div>'


def sheet(css):
    return f"<style>{css}</style><div id=d><i></i><p class='a b' lang=en>secret</p></div>"


HIDING = [
    "<div hidden>secret</div>",
    "<div style=display:none>secret</div>",
    '<b style="display:none">secret</b>',
    '<table><tr><td style="display:none">secret<td>cell</table>',
    '<p style="color:#fff">secret<p>next',
    "<p><font color=#FEFEFE>x<p>secret</font>",
    "<font color=ffffff>secret</font>",
    '<table bgcolor=navy><tr><td style="color:rgb(0, 0, 128)">secret</table>',
    "<body link=white><a href=x>secret</a>",
    "<details><summary>More</summary>secret</details>",
    "<dialog>secret</dialog>",
    "<svg>secret</svg>",
    '<img alt="secret" style="display:none">',
    '<img alt="secret" width=1 height=1>',
    styled("font-size:0", '<b style="font-size:2em">secret</b>'),
    styled("display:none", '<b style="display:block">secret</b>'),
    styled("opacity:.2", styled("opacity:10%")),
    styled(f"font-size:{' ' * 500}{'0' * 500}1px"),
    styled("--x:none", styled("display:var(--x)")),
    *map(styled, [
        "DISPLAY : none !important;display:block", "display:none;display:nonsense",
        r"d\69 splay:/* x */n\6f ne", "display&colon;none", "visibility:hidden", "opacity:0.0",
        "font:1px/1px Arial", "font-size:1", "font-size:calc(1px - 1px)", "color:transparent",
        "color:hsl(0 0% 100%)", "color:#0000", "color:teal;background:currentColor",
        "color:darkslateblue;background:#483d8b none", "-webkit-text-fill-color:#fff",
        "max-height:0;overflow:hidden", "width:0;overflow-x:clip", "text-indent:-9999px",
        "position:absolute;left:-9999px", "position:fixed;top:-999px", "transform:scale(0)",
        "position:absolute;clip:rect(0,0,0,0)", "clip-path:inset(50%)", "filter:opacity(0)",
        "margin:0 0 0 -9999px",
    ]),
    *map(sheet, [
        "/* x */ .z, p.B {display:none}", "#d {color:white}", "div > .a.b {display:none}",
        "i + p {display:none}", "body i ~ [lang='en']:last-child {display:none}",
        "#d p {display:none} .a.b {display:block}",
        "p {display:none!important} #d p {display:block}",
        ".b {display:block} .a {display:none}", "p:not(.z):not(:hover) {display:none}",
        "@media screen and (min-width:600px) {p {display:none}}", "<!-- p {font-size:0} -->",
        "@media (400px < width <= 2000px) {p {display:none}}", "@import 'a;{'; p {display:none",
        "#d { .a {display:none} }", "@layer x {#d p {display:block}} p {display:none}",
        "p::before {content:'}'} a:visited, .a {display:none}",
    ]),
]  # fmt: skip
SHOWING = [
    '<div color="white">secret</div>',
    '<div title=" display:none">secret</div>',
    '<p style="display:none">preview<div>secret</div>',
    '<table><tr><td><span style="display:none">preview</td><td>secret</td></tr></table>',
    '<table style="display:none">secret<tr><td>x</table>',
    '<span style="height:0;overflow:hidden">secret</span>',
    '<table><tr><td style="height:0;overflow:hidden">secret</table>',
    '<div hidden style="display:block">secret</div>',
    "<div bgcolor=black>secret</div>",
    "<body bgcolor=black><font color=white>secret</font>",
    "<noframes><xml><style></xml></noframes>secret",
    "<noscript>secret</noscript>",
    "<desc>secret</desc>",
    "<svg style=color:#fff><text y=20>secret</text></svg>",
    sheet("p {display:none} p:defined:lang(en) {display:block}"),
    sheet("p {color:#fff} p::first-line {color:red}"),
    styled("color:color()"),
    "<style>p{font-size:16px}</style>" + styled("font-size:0", "<p>secret"),
    "<style>p{display:block!important}</style><p style=display:none>secret",
    "<style media=print>p{display:none}</style><p>secret",
    "<style>p::after{content:'secret'}</style><p>",
    MODERN + styled("font-size:1"),
    MODERN + sheet(".A {display:none} p.B {display:none}"),
    styled("font-size:0", "<table><tr><td>secret</table>"),
    styled("font-size:0", "<font size=3>secret</font>"),
    styled("font-size:0", '<img alt="secret">'),
    styled("font-size:0", styled("font-size:1rem")),
    styled("color:#fff", "<a href=x>secret</a>"),
    styled("color:#fff", styled("color:initial")),
    styled("visibility:hidden", styled("visibility:visible")),
    styled("height:0;overflow:hidden", styled("position:absolute")),
    styled("position:relative;left:-9999px", styled("position:relative;left:9999px")),
    styled("text-indent:-9999px", "x<br>secret"),
    styled("text-indent:-9999px", styled("text-indent:0")),
    *map(styled, [
        "display:none;display:block", "height:0", "left:-9999px", "mso-display:none",
        "font-family:';display:none;'", "x:(;display:none;)", "/*;display:none;*/", "font:0",
        "display:none!ie", "font-size:-1px", "background:url(a;display:none;)", "opacity:0px",
        "color:#fff;background:#036", "color:#fff;background:linear-gradient(red,blue)",
        "color:#fff;text-shadow:0 0 1px #000", "height:0;min-height:2em;overflow:hidden",
        "height:0;padding-bottom:30px;overflow:hidden", "display:var(--unset)",
    ]),
    *map(sheet, [
        "@media (max-width:600px) {p {display:none}}", "@media print {p {display:none}}",
        "@media (prefers-color-scheme:dark) {p {color:#fff}}", "p:hover {display:none}",
        "p, :nonsense {display:none}", "p::before {display:none}", "body > p {display:none}",
        "p {display:none} div p {display:block}", "} p {display:none}", "i{}; p {display:none}",
    ]),
]  # fmt: skip


@pytest.mark.parametrize("html", HIDING)
def test_hidden_text_is_set_aside(html):
    message = read_html(f"{html} after")
    assert "secret" not in message.text
    assert message.text.endswith("after")
    assert "secret" in message.hidden[0].text


@pytest.mark.parametrize("html", SHOWING)
def test_visible_text_stays(html):
    assert "secret" in read_html(html).text


def counted_words(html):
    evidence = evidence_of(read_html(html, for_display=False))
    shown = read_html(html)
    assert evidence == evidence_of(shown)
    found = occurrences(evidence)
    body = [word for word in found if word.field == BODY]
    assert all(shown.text[word.start : word.end] == word.word for word in body)
    return [word.word for word in body], {word.word for word in found}


@pytest.mark.parametrize("style", ["font-size:0px", "display:none", "color:#fff", "opacity:0"])
def test_hidden_text_does_not_split_a_word(style):
    body, words = counted_words(f'<p>new pay<span style="{style}">QZ81K</span>ment card')
    assert body == ["new", "payment", "card"]
    assert "has:hidden-text" in words


@pytest.mark.parametrize(
    "filling",
    ["<div hidden>a b<br></div>", "<i style=font-size:0> </i>", "<div style=display:inline></div>"],
)
def test_what_takes_no_room_does_not_split_a_word(filling):
    assert read_html(f"pay{filling}ment").text == "payment"


# Each opening tag, and what it does to removal, to visibility and to a tiny font.
WRAPPERS = [
    ("<div>", None, None, None),
    ("<div hidden>", True, None, None),
    ("<div class=gone>", True, None, None),
    ("<div class='gone back'>", None, None, None),
    ("<div style=visibility:hidden>", None, True, None),
    ("<div style=visibility:visible>", None, False, None),
    ("<div style=font-size:0>", None, None, True),
    ("<div class=big style=font-size:0>", None, None, False),
]
SHEET = "<style>div.back{display:block}.gone{display:none}.big{font-size:14px!important}</style>"


@given(st.lists(st.sampled_from([*WRAPPERS, None, None, None]), max_size=25))
def test_the_words_counted_are_the_words_shown(steps):
    html, states, shown, hidden = SHEET, [(False, False, False)], [], []
    for number, step in enumerate(steps):
        if step:
            html += step[0]
            pairs = zip(states[-1], step[1:], strict=True)
            states.append(tuple(old if new is None else new for old, new in pairs))
        elif len(states) > 1:
            html += "</div>"
            states.pop()
        word = f"word{chr(ord('a') + number)}"
        html += f" {word} "
        (hidden if any(states[-1]) else shown).append(word)
    message = read_html(html)
    assert counted_words(html)[0] == message.text.split() == shown
    assert " ".join(text for _, text in message.hidden).split() == hidden


CSS = st.lists(
    st.sampled_from([
        *"{}()[];:,>+~&*\"'\\/!% ", "p", ".a", "#", ":not(", ":is(", "::before", "@media ",
        "color:",
        "font:", "margin:", "background:", "content:", "opacity:", "clip:", "transform:", "--a:",
        "var(--a)", "calc(", "rgb(", "hwb(", "scale(", "0", "1e99", "-1px", "²", "inherit", "all:",
    ]),
    max_size=14,
).map("".join)  # fmt: skip


@given(CSS, CSS, CSS)
def test_broken_css_loses_no_text(selector, block, inline):
    inline = inline.replace('"', "&quot;")
    message = read_html(f'<style>{selector}{{{block}}}</style><p class=a style="{inline}">word')
    assert "word" in message.text + "".join(text for _, text in message.hidden)


def numbered(pattern, count):
    return "".join(pattern.format(number) for number in range(count))


FLOODS = {
    "unclosed spans": "<span>" * 20_000,
    "unclosed blocks": "<div class=a>" * 20_000,
    "misnested": "<span><div></span>" * 5_000,
    "stray cells": "<td><div></td>" * 5_000,
    "drawing": "<svg><style>" + "<div>" * 5_000,
    "tables": "<table><tr><td>" * 3_000,
    "formatting": "<p>" + numbered("<b id={}>", 1_000) + "<p>x" * 2_000,
    "attributes": f"<p {numbered('a{} ', 50_000)}>",
    "bodies": numbered("<body a{}>", 20_000),
    "hidden text": f"<div hidden>{'agenda ' * 100_000}</div>",
    "spacers": "&zwnj;\u200b " * 200_000,
    "blank lines": "<blockquote>" * 8 + "<pre>x" + "\n" * 1_000_000 + "x</pre>",
    "rules": f"<style>{numbered('.z{} p{{color:red}}', 10_000)}</style>",
    "selector": f"<style>i {'div ' * 5_000}{{color:red}}</style>" + "<div>" * 100,
}


@pytest.mark.parametrize("kind", FLOODS)
def test_a_flood_is_no_way_past_the_filter(kind):
    rest = "<style>div .x{display:none}</style><div> jackpot <i class=x>agenda</i></div>"
    body, _ = counted_words(FLOODS[kind] + rest)
    assert "jackpot" in body
    assert "agenda" not in body


@pytest.mark.parametrize("filler", [" \n", "\u3164", "\u2062\u200e"])
def test_filler_does_not_push_words_out(filler):
    filling = filler * 500_000
    assert (
        "jackpot" in evidence_of(read_message(f"Subject: a\n\nHi {filling} jackpot".encode()))[BODY]
    )
    message = read_html(f"Hi {filling} <a href=x>jackpot</a>")
    assert [evidence_of(message)[BODY][start:end] for start, end, _ in message.links] == ["jackpot"]


def test_invisible_characters_in_a_word_are_evidence():
    body, words = counted_words("<p>jack&#8203;pot")
    assert body == ["jackpot"]
    assert "has:invisible-characters" in words
    assert "has:invisible-characters" not in counted_words("<p>jack&shy;pot &zwnj;&nbsp;&zwnj;")[1]


def test_styles_hold_across_deep_nesting():
    deep = "<div>" * 1_000 + "{}" + "</div>" * 1_000
    html = deep.format(f"<div hidden>{deep.format('agenda')} agenda</div> jackpot")
    assert read_html(html).text == "jackpot"


def test_what_is_too_complex_is_shown_and_is_evidence():
    selector = "p" + ":not(" * 50 + "i" + ")" * 50
    body, words = counted_words(f"<style>p{{font-size:0}}{selector}{{font-size:9pt}}</style><p>win")
    assert body == ["win"]
    assert "has:tangled-html" in words
