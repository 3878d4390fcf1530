"""Ordinary names, places and things from which the procedures make up their inputs."""

from random import Random

from tasksets.en._asking import items, words

FIRST_NAMES = words("""
    Alice Ben Carla David Elena Frank Grace Henry Irene Jack Karen Liam Maria Noah Olivia Peter
    Rosa Sam Tina Victor Wendy Yusuf Zoe Amir Priya Kenji Mei Omar Sofia Lucas Hannah Diego Nina
    Ethan Chloe Ravi Fatima Oscar Julia Marco Laura Simon Aisha Daniel Emma Felix Helen Ivan
""")
SURNAMES = words("""
    Adams Baker Chen Diaz Evans Fischer Garcia Hughes Ito Jensen Khan Lopez Miller Nguyen Okafor
    Patel Quinn Rossi Silva Tanaka Turner Walker Young Novak Kim Murphy Carter Bennett Foster
    Reed Morales Singh Cohen Larsen Dubois Weber Brooks Hayes Ortiz Price Sato Ward Webb Ali
""")
CITIES = items("""Paris, London, Tokyo, Berlin, Madrid, Rome, Chicago, Boston, Denver, Seattle,
    Toronto, Sydney, Dublin, Oslo, Vienna, Lisbon, Cairo, Nairobi, Lima, Seoul, Miami, Dallas,
    Prague, Athens, New York, San Diego, Cape Town, Mumbai, Bangkok, Helsinki""")
PRODUCTS = items("""notebook, desk lamp, backpack, mug, towel, umbrella, keyboard, pillow, candle,
    water bottle, blanket, jacket, chair, phone case, kettle, wallet, helmet, yoga mat, teapot,
    basket, rug, vase, folder, raincoat""")
COLORS = words("red blue green black white yellow gray pink purple brown silver")
WEEKDAYS = words("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
MONTHS = words("""
    January February March April May June July August September October November December
""")
ROOMS = items("""kitchen, bedroom, living room, garage, hallway, office, bathroom, basement,
    dining room, attic, nursery, guest room""")
TOPICS = words("""
    budget report invoice agenda notes summary contract schedule resume photo draft receipt menu
    poster survey roadmap manual proposal minutes checklist brochure letter forecast catalog
""")
WORDS = words("""
    garden window pencil market silver planet bridge orange winter doctor basket castle forest
    rabbit ticket yellow monkey island button candle engine flower guitar hammer jacket kitchen
    lemon mirror number ocean pepper river school table umbrella village water apple bread chair
    dance eagle field grape house light music night paper queen radio snake train voice whale
    book lamp fish milk road star tree wind door cake coffee balloon elephant mountain computer
""")


def person(rng: Random) -> str:
    return f"{rng.choice(FIRST_NAMES)} {rng.choice(SURNAMES)}"


def clock_time(rng: Random) -> str:
    """A daytime hour such as 4:30 pm."""
    hour = rng.randint(8, 19)
    return f"{hour % 12 or 12}:{rng.choice(['00', '15', '30', '45'])} {'am' if hour < 12 else 'pm'}"


def calendar_day(rng: Random) -> str:
    return f"{rng.choice(MONTHS)} {rng.randint(1, 28)}"


def ordinal(number: int) -> str:
    suffix = (
        "th" if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"


def short_phrase(rng: Random) -> str:
    """Three lower-case words, like the title of a document."""
    when = rng.choice(words("new final weekly annual first revised old monthly"))
    whose = rng.choice(words("sales team project travel school client office event"))
    return f"{when} {whose} {rng.choice(TOPICS)}"


def sentence(rng: Random) -> str:
    who = rng.choice([*FIRST_NAMES[:12], "My sister", "The teacher", "Our neighbor", "A student"])
    did = rng.choice(words("bought found borrowed sold dropped ordered packed returned"))
    what = f"{rng.choice(['a', 'the', 'one'])} {rng.choice(COLORS)} {rng.choice(PRODUCTS)}"
    return f"{who} {did} {what}{rng.choice(['', '', ' today', ' yesterday', ' last week'])}"
