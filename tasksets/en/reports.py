"""Finding a detail in a made-up news report, a device command or a post."""

from collections.abc import Iterator

from tasksets.en._asking import Procedures, items, words
from tasksets.en._everyday import (
    CITIES,
    FIRST_NAMES,
    ROOMS,
    SURNAMES,
    WEEKDAYS,
    clock_time,
    person,
)
from tasksets.en._scenes import numbers, scene
from tasksets.relation import Relation

TEAMS = words("Lions Eagles Rovers Sharks Wolves Comets Falcons Tigers Pirates Hornets Bears Foxes")


def relations() -> Iterator[Relation]:
    yield from weather_and_sport()
    yield from local_news()
    yield from commands()
    yield from notifications()


def weather_and_sport() -> Iterator[Relation]:
    yield from scene(
        Procedures("news-report-detail", "News"),
        "weather report",
        [
            "{city} on {day}: high {high}, low {low}, {side} wind at {wind},"
            " {rain} chance of rain.",
            "Expect a low of {low} and a high of {high} in {city} on {day}."
            " Wind: {wind} from the {side}. Rain: {rain}.",
        ],
        city=("the city", CITIES),
        day=("the day", WEEKDAYS),
        high=("the highest temperature", numbers("{} C", 17, 29)),
        low=("the lowest temperature", numbers("{} C", 5, 16)),
        side=("the wind direction", words("north south east west northwest southeast")),
        wind=("the wind speed with its unit", numbers("{} km/h", 5, 45)),
        rain=("the chance of rain", numbers("{}%", 5, 95, 5)),
    )
    yield from scene(
        Procedures("news-report-detail", "News"),
        "match report",
        [
            "The {winner} beat the {loser} {score} on {day} before {crowd} fans."
            " {star} scored twice.",
            "The {loser} lost to the {winner} on {day}, {score},"
            " in front of {crowd} fans. {star} scored.",
            "{star} led the {winner} to a {score} win over the {loser} on {day}. Attendance:"
            " {crowd}.",
        ],
        winner=("the winning team", TEAMS),
        loser=("the losing team", TEAMS),
        score=("the score", lambda r: f"{r.randint(3, 6)}-{r.randint(0, 2)}"),
        day=("the day of the match", WEEKDAYS),
        crowd=("the size of the crowd", numbers("{:,}", 1200, 40_000, 100)),
        star=("the player's name", SURNAMES),
    )


def local_news() -> Iterator[Relation]:
    yield from scene(
        Procedures("news-report-detail", "News"),
        "election report",
        [
            "{winner} defeated {loser} for {office} with {share} of the vote."
            " Turnout was {turnout}.",
            "On a turnout of {turnout}, {loser} lost the race for {office} to {winner},"
            " who took {share}.",
        ],
        winner=("the winner", person),
        loser=("the defeated candidate", person),
        office=("the office", items("mayor, sheriff, treasurer, town clerk, council chair")),
        share=("the winner's share of the vote", numbers("{}%", 51, 72)),
        turnout=("the turnout", numbers("{}%", 30, 80)),
    )
    yield from scene(
        Procedures("news-report-detail", "News"),
        "traffic report",
        [
            "{road} {way} has delays of {delay} near exit {exit} because of {cause}.",
            "Due to {cause} at exit {exit}, {way} drivers on {road} should allow an extra {delay}.",
        ],
        road=("the road", numbers("Route {}", 2, 99)),
        way=("the direction of travel", words("northbound southbound eastbound westbound")),
        delay=("the length of the delay", numbers("{} minutes", 10, 55, 5)),
        exit=("the exit number", range(1, 60)),
        cause=("the cause", items("roadwork, flooding, fog, ice, heavy snow, bridge repairs")),
    )
    yield from scene(
        Procedures("news-report-detail", "News"),
        "market report",
        [
            "{firm} shares {move} {change} on {day} to close at {price}.",
            "At {price}, {firm} ended {day} after its stock {move} {change}.",
        ],
        firm=(
            "the company",
            lambda r: f"{r.choice(SURNAMES)} {r.choice(['Foods', 'Steel', 'Labs'])}",
        ),
        move=("the verb for the price move", words("rose fell climbed dropped gained slipped")),
        change=("the percentage change", lambda r: f"{r.randint(2, 95) / 10}%"),
        day=("the trading day", WEEKDAYS[:5]),
        price=("the closing price", lambda r: f"${r.randint(500, 20_000) / 100:.2f}"),
    )


def commands() -> Iterator[Relation]:
    yield from scene(
        Procedures("command-slot", "Smart Devices"),
        "smart home command",
        [
            "Set the {room} {device} to {level} at {time} for {span}.",
            "At {time}, put the {device} in the {room} on {level} for {span}.",
            "For {span} from {time}, I want the {room} {device} at {level}.",
        ],
        room=("the room", ROOMS),
        device=("the device", items("lamp, fan, speaker, heater, humidifier, air purifier")),
        level=("the level", numbers("{}%", 10, 100, 5)),
        time=("the starting time", clock_time),
        span=("the duration", numbers("{} minutes", 10, 90, 5)),
    )
    yield from scene(
        Procedures("command-slot", "Smart Devices"),
        "reminder request",
        [
            "Remind {name} to {chore} on {day} at {time}.",
            "On {day} at {time}, tell {name} to {chore}.",
            "{name} needs to {chore}, so set a reminder for {time} on {day}.",
        ],
        name=("the person to remind", FIRST_NAMES),
        chore=(
            "the thing to do",
            items("""buy milk, water the plants, pay the rent, walk the dog, call the bank,
                book a haircut, feed the cat, return the books, charge the car, pack lunch"""),
        ),
        day=("the day", WEEKDAYS),
        time=("the time", clock_time),
    )
    yield from scene(
        Procedures("command-slot", "Smart Devices"),
        "music request",
        [
            "Play some {genre} from the {decade} on the {device} at volume {volume}.",
            "Turn the {device} to volume {volume} and shuffle {decade} {genre}.",
        ],
        genre=("the genre", items("jazz, rock, soul, pop, reggae, country, folk, blues, funk")),
        decade=("the decade", numbers("{}s", 1970, 2010, 10)),
        device=("the device", items("TV, phone, soundbar, tablet, car stereo, laptop")),
        volume=("the volume level", range(1, 21)),
    )
    yield from scene(
        Procedures("command-slot", "Smart Devices"),
        "navigation request",
        [
            "Take me to the {goal}, stop at the {stop}, avoid {avoid} and arrive by {time}.",
            "I must reach the {goal} by {time}. Go via the {stop}, with no {avoid}.",
        ],
        goal=("the final destination", words("airport stadium hospital beach station zoo hotel")),
        stop=("the stop on the way", words("bakery pharmacy bank supermarket florist library")),
        avoid=("the thing to avoid", items("tolls, highways, ferries, tunnels, dirt roads")),
        time=("the arrival time", clock_time),
    )


def notifications() -> Iterator[Relation]:
    yield from scene(
        Procedures("reading-detail", "Smart Devices"),
        "device status",
        [
            "{device}: battery {battery}, {space} free, connected to {network}.",
            "{device} is on {network} with {space} of storage left and {battery} charge.",
        ],
        device=("the kind of device", words("Phone Tablet Laptop Watch Camera Console")),
        battery=("the battery level", numbers("{}%", 3, 100)),
        space=("the free storage with its unit", numbers("{} GB", 2, 120)),
        network=("the network name", words("HomeNet Office5G CafeGuest LibraryWiFi Upstairs")),
    )
    yield from scene(
        Procedures("posting-detail", "Internet"),
        "social media post",
        [
            "Great day in {city} with {friend}! {tag} ({likes} likes, {replies} replies)",
            "{friend} look what I found in {city} {tag} - {replies} replies, {likes} likes",
        ],
        city=("the city", CITIES),
        friend=("the mention with its @", [f"@{name.lower()}_example" for name in FIRST_NAMES]),
        tag=("the hashtag", words("#travel #weekend #foodie #sunset #tbt #citylife #art #coffee")),
        likes=("the number of likes", range(30, 900)),
        replies=("the number of replies", range(2, 30)),
    )
