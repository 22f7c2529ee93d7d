from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mailglass.reading import read_message
from mailglass.reading.links import shown_links


def read_html(html, **options):
    return read_message(b"Content-Type: text/html; charset=utf-8\n\n" + html.encode(), **options)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<P>One\n two</P><p>Th<b>r</b>ee<br>four", "One two\n\nThree\nfour"),
        ("<div>a</div><div>b</div><div><br></div><div>c</div>", "a\nb\n\nc"),
        ("<table><tr><td>a<td>b<tr><td>c</table>", "a b\nc"),
        (
            "x<ul><li>a<ol start=3><li>b<li>c</ol><li>d</ul>y",
            "x\n\n• a\n   3. b\n   4. c\n• d\n\ny",
        ),
        (
            "a<blockquote>b<br>c<blockquote>d</blockquote></blockquote>e",
            "a\n\n> b\n> c\n\n> > d\n\ne",
        ),
        ("<pre>if a:\n    <b>b</b>\n<i>c</i>\n</pre>d", "if a:\n    b\nc\n\nd"),
        ("<title>T</title><style>p>a{}</style><script>a<b</script>x", "x"),
        ("<script>w('<style></style>no')</script>yes", "yes"),
        ("V<!-- <p>no -->ia<x-y>gra <!--[if mso]>no<![endif]-->", "Viagra"),
        ("<frameset><noframes><p>No frames</noframes></frameset>", "No frames"),
        ("<!--#rotate>never closed <b>here</b>", "never closed here"),
        ('<b title="a > b" x=\'>\'>c</b> <i title=">">d', "c d"),
        ("1 < 2 &amp;&amp; 3 &gt 2 &lt;b&gt; &amp;nbsp; AT&T", "1 < 2 && 3 > 2 <b> &nbsp; AT&T"),
        ("&#20013;&#x6587;&nbsp;&#146;&#27;&#129;&#55296;", "中文 ’\ufffd"),
        ("fr\u200bee pr&shy;ize&zwnj;&nbsp;&zwnj; 👩\u200d💻", "free prize 👩\u200d💻"),
        ('<img src=a alt="Big sale"><img src=b>now', "Big sale now"),
        ('<font color=3D"red">so=\nft</font>', "soft"),
    ],
)
def test_layout(html, text):
    assert read_html(html).text == text


def test_undeclared_html_is_recognised():
    assert read_message(b"Subject: a\n\n<font size=2>Hi<br>there").text == "Hi\nthere"


def test_structure_is_kept_as_spans():
    message = read_html(
        "<h2>News</h2><p>Very <b>big <i>deal</i></b><ul><li>one</ul><blockquote>said</blockquote>"
        "<table><tr><td bgcolor=red><a href=x>Buy</a></table><table><tr><td>Tea<td>2</table>"
        "<table><tr><td>left<p>more<td>right</table><img src=cid:a alt=Logo width=90><img src=b>"
    )
    assert [(kind, message.text[start:end]) for start, end, kind, _ in message.markup] == [
        ("heading", "News"), ("large", "News"), ("bold", "News"), ("bold", "big deal"),
        ("italic", "deal"), ("list", "one"), ("item", "one"), ("quote", "said"), ("button", "Buy"),
        ("row", "Tea 2"), ("cell", "Tea"), ("cell", "2"),
    ]  # fmt: skip
    assert [(message.text[start:end], *rest) for start, end, *rest in message.pictures] == [
        ("Logo", "cid:a", "Logo", 90, None),
        ("", "b", "", None, None),
    ]


def test_anchors_and_bare_addresses():
    message = read_html(
        '<base href="https://a.example/d/"><a title=" href=no" HREF="x?a=1&amp;b&copy=2">one <b>two'
        "</b></a> <a href='https://b.example'><img src=p></a> <a href=//c.example>www.c.example</a>"
        " (see https://d.example/a_(b)), www.e.example. 请看https://f.example/x谢谢"
    )
    assert [
        (message.text[link.start : link.end], link.target) for link in shown_links(message)
    ] == [
        ("one two", "https://a.example/d/x?a=1&b&copy=2"),
        ("▣", "https://b.example"),
        ("www.c.example", "https://c.example"),
        ("https://d.example/a_(b)", "https://d.example/a_(b)"),
        ("www.e.example", "http://www.e.example"),
        ("https://f.example/x", "https://f.example/x"),
    ]


@pytest.mark.parametrize(
    ("text", "target", "host", "misleading", "openable"),
    [
        ("https://bank.example/in", "http://evil.example", "evil.example", True, True),
        (
            "Log in at Example.com now",
            "http://example.com.evil.test",
            "example.com.evil.test",
            True,
            True,
        ),
        ("请登录example.com查看", "http://myexample.com", "myexample.com", True, True),
        ("www.bank.example", "http://bank.example@evil.example", "evil.example", True, True),
        ("www.bank.example", "http://evil.example\\@bank.example", "evil.example", True, True),
        ("example.com", "http://exаmple.com", "xn--exmple-4nf.com", True, True),
        ("help@example.com", "mailto:x@evil.example", "evil.example", True, True),
        ("http://192.0.2.1", "http://192.0.2.2", "192.0.2.2", True, True),
        ("www.example.com", "HTTPS://Shop.Example.com:8443/a", "shop.example.com", False, True),
        ("ann.de@example.com", "mailto:ann.de@example.com?subject=a", "example.com", False, True),
        ("report.pdf on Node.js 2.0", "https://example.com", "example.com", False, True),
        ("bank.example/account", "https://evil.example", "evil.example", True, True),
        ("report.pdf", "https://example.com", "example.com", False, True),
        ("example.com/?from=example.org", "https://example.com", "example.com", False, True),
        ("example.com", "javascript:go()", "", True, False),
        ("Open", "file://server/share", "server", False, False),
        ("Open", "http://[broken", "", False, False),
    ],
)
def test_where_links_lead(text, target, host, misleading, openable):
    [link] = shown_links(read_html(f'<a href="{target}">{text}</a>'))
    assert (link.host, link.misleading, link.openable) == (host, misleading, openable)


@given(st.lists(st.tuples(st.text("ab<>&\"'中;#1", min_size=1), st.sampled_from(["p", "b", "td"]))))
def test_escaped_text_comes_back_whatever_the_attributes_hold(items):
    html = "".join(
        f'<{tag} title="{text.replace(chr(34), "")}">{escape(text)}</{tag}> ' for text, tag in items
    )
    assert read_html(html).text.split() == [text for text, _ in items]


SOUP = st.sampled_from([
    "<a href=http://a.example>", "</a>", "<i hidden>", "</i>", "<pre>", "</pre>", "<ul>", "<li>",
    "</ul>", "<blockquote>", "<br>", "<img>", "<area href=b>", "<!--", "-->", "<style>", "</style>",
    "<", ">", '"', "=", " ", "\n", "&zwnj;", "word", "www.b.example",
])  # fmt: skip


@given(st.lists(SOUP, max_size=40).map("".join))
def test_tag_soup_gives_ordered_spans_and_one_text(html):
    message = read_html(html)
    plain = message._replace(hidden=[], markup=[], pictures=[])
    assert read_html(html, for_display=False) == plain
    assert all(0 <= start < end <= len(message.text) for start, end, *_ in message.markup)
    for spans in (message.pictures, shown_links(message)):
        edges = [0, *(edge for span in spans for edge in span[:2]), len(message.text)]
        assert edges == sorted(edges)
