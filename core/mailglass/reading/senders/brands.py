"""The firms that phishing most often poses as, and how their own domains are named."""

import re

from mailglass.reading.addresses import Address
from mailglass.reading.senders.providers import is_free_mail, own_name

# Each name is followed by the other names that the firm's domains go by.
_BRANDS = {
    name: (name, *others)
    for name, *others in map(str.split, (
        "adobe adobesign echosign", "amazon amazonaws amazonses aws primevideo",
        "americanexpress aexp amex", "apple itunes", "bankofamerica bofa", "binance", "bradesco",
        "chase jpmchase jpmorgan", "coinbase", "correios", "costco", "dhl dpdhl", "docusign",
        "dropbox dropboxmail", "ebay", "facebook facebookmail fb meta", "fedex", "google youtube",
        "hsbc", "icloud apple", "instagram facebookmail", "ledger", "linkedin", "mastercard",
        "mcafee", "metamask consensys", "microsoft microsoftonline azure office office365 windows",
        "netflix", "norton nortonlifelock", "onedrive microsoft", "paypal", "santander",
        "sharepoint sharepointonline microsoft", "spotify", "trezor", "trustwallet", "ups", "usps",
        "walmart", "wellsfargo", "wetransfer", "whatsapp",
        "支付宝 alipay", "淘宝 taobao", "京东 jd", "顺丰 sf-express", "工商银行 icbc",
        "招商银行 cmbchina",
    ))
}  # fmt: skip
# With any other word, the name may be somebody's own: "Chase Miller", "Apple Valley School".
_DEPARTMENT = re.compile(
    r"accounts?|alerts?|bank|banco|billing|care|cent(?:er|re)|com|customer|delivery|department|"
    r"desk|express|help|id|inc|info|mail|member(?:ship)?|no|notice|notifications?|official|online|"
    r"package|parcel|payments?|prime|reply|rewards?|secur(?:e|ity)|services?|shipping|support|"
    r"team|the|tracking|updates?|verification|wallet|\d++|中国|客服|官方|安全|中心|通知|服务|团队"
)
_WORD = re.compile(r"[^\W_]++")
_ANY_BRAND = re.compile("|".join(sorted(_BRANDS, key=len, reverse=True)))


def is_department(word: str) -> bool:
    """Whether a lower-case word could be in the name of any firm's sender."""
    return bool(_DEPARTMENT.fullmatch(word))


def borrowed_brand(author: Address) -> str:
    """The firm that the sender's name stands for, if the address is not one of that firm's."""
    name = "".join(_WORD.findall(author.name.lower()))
    brand = _ANY_BRAND.search(name)
    if not brand or _DEPARTMENT.sub("", name[: brand.start()] + name[brand.end() :]):
        return ""
    is_own = own_name(author.domain) in _BRANDS[brand[0]] and not is_free_mail(author.domain)
    return "" if is_own else brand[0]
