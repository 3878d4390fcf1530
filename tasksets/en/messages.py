"""Finding a detail in an order, a booking, a payment or a notice."""

from collections.abc import Iterator

from tasksets.en._asking import Procedures, items, words
from tasksets.en._everyday import (
    CITIES,
    COLORS,
    FIRST_NAMES,
    PRODUCTS,
    SURNAMES,
    WEEKDAYS,
    calendar_day,
    clock_time,
    person,
)
from tasksets.en._scenes import numbers, scene
from tasksets.relation import Relation

VENUES = items("""town hall, library, sports center, park, school gym, market square, museum,
    community garden, fire station, youth club""")


def relations() -> Iterator[Relation]:
    yield from commerce()
    yield from travel()
    yield from care()
    yield from neighborhood()


def commerce() -> Iterator[Relation]:
    yield from scene(
        Procedures("payment-detail", "Economy"),
        "order",
        [
            "Order {order}: {name} bought {count} {color} {item} for {total}, shipping to {city}.",
            "Please send {count} {color} {item} to {name} in {city}. Order {order}, total {total}.",
            "{name} of {city} paid {total} for {count} {color} {item} (order {order}).",
        ],
        order=("the order number", numbers("#{}", 1000, 9999)),
        name=("the customer's name", person),
        count=("the quantity", range(2, 13)),
        color=("the color", COLORS),
        item=("the product without its color", [f"{product}s" for product in PRODUCTS]),
        total=("the total price", numbers("${}", 40, 300)),
        city=("the destination city", CITIES),
    )
    yield from scene(
        Procedures("payment-detail", "Economy"),
        "bank alert",
        [
            "Card ending {card}: {amount} spent at {shop} on {day}. Balance: {balance}.",
            "On {day}, {shop} charged {amount} to card {card}. You have {balance} left.",
            "Your balance is {balance} after paying {shop} {amount} on {day} with card {card}.",
        ],
        card=("the card's last four digits", range(1000, 10_000)),
        amount=("the amount charged", numbers("${}.50", 3, 180)),
        shop=(
            "the merchant",
            items("""Corner Bakery, City Taxi, Green Grocer, Main Street Books, Harbor Cafe,
                Sunny Florist, Quick Fuel, Lakeside Pharmacy, Hilltop Hardware"""),
        ),
        day=("the date", calendar_day),
        balance=("the remaining balance", numbers("${:,}", 200, 5000)),
    )
    yield from scene(
        Procedures("posting-detail", "Economy"),
        "job ad",
        [
            "Hiring: {job} in {city}, {pay} an hour. Requires {years} of experience."
            " Apply by {day}.",
            "Our {city} branch seeks one {job} with {years} of experience by {day}. Pay:"
            " {pay}/hour.",
        ],
        job=(
            "the job title",
            items("""cashier, line cook, bookkeeper, web developer, electrician, receptionist,
                truck driver, nurse, translator, store manager"""),
        ),
        city=("the location", CITIES),
        pay=("the hourly pay as a dollar amount", numbers("${}", 17, 48)),
        years=("the years of experience", numbers("{} years", 2, 8)),
        day=("the deadline", calendar_day),
    )
    yield from scene(
        Procedures("posting-detail", "Living"),
        "rental listing",
        [
            "{rooms}-bedroom {home} in {city}, {area}, {rent} a month, free from {day}.",
            "Available {day} in {city}: {home} of {area} with {rooms} bedrooms. Rent is {rent}.",
        ],
        rooms=("the number of bedrooms", range(2, 6)),
        home=("the type of home", words("apartment house cottage townhouse loft duplex")),
        city=("the city", CITIES),
        area=("the floor area with its unit", numbers("{} sq ft", 900, 2400, 50)),
        rent=("the rent as a dollar amount", numbers("${:,}", 900, 3500, 50)),
        day=("the move-in date", calendar_day),
    )


def travel() -> Iterator[Relation]:
    yield from scene(
        Procedures("booking-detail", "Living"),
        "flight notice",
        [
            "Flight {flight} from {start} to {end} leaves gate {gate} at {time}. Seat {seat}.",
            "You are in seat {seat} to {end} on flight {flight}, leaving {start} at {time},"
            " gate {gate}.",
            "Gate {gate}, {time}: flight {flight} departs {start} for {end}. Your seat is {seat}.",
        ],
        flight=(
            "the flight number",
            lambda r: f"{r.choice(['BA', 'LH', 'UA'])}{r.randint(10, 999)}",
        ),
        start=("the departure city", CITIES),
        end=("the arrival city", CITIES),
        gate=("the gate", lambda r: f"{r.choice('ABCD')}{r.randint(1, 30)}"),
        time=("the departure time", clock_time),
        seat=("the seat", lambda r: f"{r.randint(1, 40)}{r.choice('ABCDEF')}"),
    )
    yield from scene(
        Procedures("booking-detail", "Food"),
        "restaurant booking",
        [
            "A table for {size} on {day} at {time}, please, under {name}. We'd like the {place}.",
            "This is {name}. Can you seat {size} of us in the {place} at {time} on {day}?",
            "{day}, {time}: {name}, party of {size}, {place}.",
        ],
        size=("the number of guests", range(2, 13)),
        day=("the day", WEEKDAYS),
        time=("the time", clock_time),
        name=("the name on the booking", SURNAMES),
        place=("the seating area", items("garden, lounge, main hall, back room, courtyard")),
    )


def care() -> Iterator[Relation]:
    yield from scene(
        Procedures("booking-detail", "Health"),
        "clinic reminder",
        [
            "{name}, your {visit} with {doctor} is on {day} at {time} in room {room}.",
            "Reminder for {name}: {doctor} will see you in room {room} at {time}, {day},"
            " for your {visit}.",
            "{day}, {time}, room {room}: {visit} for {name} with {doctor}.",
        ],
        name=("the patient's name", FIRST_NAMES),
        visit=(
            "the type of visit",
            items("eye exam, checkup, blood test, dental cleaning, flu shot, X-ray, hearing test"),
        ),
        doctor=("the doctor with the title", [f"Dr. {name}" for name in SURNAMES]),
        day=("the date", calendar_day),
        time=("the time", clock_time),
        room=("the room number", range(101, 430)),
    )
    yield from scene(
        Procedures("reading-detail", "Health"),
        "nurse's note",
        [
            "BP {pressure}, pulse {pulse}, temp {heat}, oxygen {oxygen}, weight {weight}.",
            "Weighs {weight}. Temperature {heat}, pressure {pressure}, heart rate {pulse},"
            " SpO2 {oxygen}.",
        ],
        pressure=("the blood pressure", lambda r: f"{r.randint(105, 150)}/{r.randint(62, 92)}"),
        pulse=("the pulse", range(55, 105)),
        heat=("the temperature with its unit", lambda r: f"{r.randint(361, 389) / 10} C"),
        oxygen=("the oxygen saturation", numbers("{}%", 93, 100)),
        weight=("the weight with its unit", numbers("{} kg", 48, 110)),
    )
    yield from scene(
        Procedures("reading-detail", "Health"),
        "workout summary",
        [
            "{day} {sport}: {distance} in {minutes}, burning {energy}.",
            "You burned {energy} on your {distance} {sport} on {day}. It took {minutes}.",
        ],
        day=("the day", WEEKDAYS),
        sport=("the activity", words("run walk hike ride jog skate")),
        distance=("the distance with its unit", lambda r: f"{r.randint(40, 75) / 10} km"),
        minutes=("the duration with its unit", numbers("{} minutes", 35, 80)),
        energy=("the energy burned with its unit", numbers("{} kcal", 200, 600, 5)),
    )


def neighborhood() -> Iterator[Relation]:
    yield from scene(
        Procedures("booking-detail", "Community"),
        "event notice",
        [
            "Join the {event} at the {venue} on {day} at {time}. Entry is {fee}."
            " Ask {name} for more.",
            "{name} is hosting the {event} on {day}."
            " Come to the {venue} at {time} and bring {fee}.",
        ],
        event=(
            "the kind of event",
            items("book fair, bake sale, quiz, craft market, choir concert, plant swap, fun run"),
        ),
        venue=("the venue", VENUES),
        day=("the date", calendar_day),
        time=("the starting time", clock_time),
        fee=("the entry fee", numbers("${}", 2, 15)),
        name=("the contact person", person),
    )
    yield from scene(
        Procedures("posting-detail", "Community"),
        "lost-and-found post",
        [
            "Lost: {color} {item}, last seen at the {venue} on {day}. {reward} reward.",
            "I left my {color} {item} at the {venue} on {day} and will pay"
            " {reward} to get it back.",
        ],
        color=("the color", COLORS),
        item=("the lost object without its color", words("wallet scarf phone bike hat bag coat")),
        venue=("the place", VENUES),
        day=("the day it was lost", WEEKDAYS),
        reward=("the reward", numbers("${}", 10, 100, 5)),
    )
    yield from scene(
        Procedures("booking-detail", "School"),
        "homework note",
        [
            "{subject}: read pages {pages} of chapter {chapter} by {day} for {teacher}.",
            "{teacher} wants chapter {chapter}, pages {pages}, read for {day}'s {subject} class.",
        ],
        subject=("the subject", words("History Biology Math Geography Chemistry Music Physics")),
        pages=("the page range", lambda r: f"{(n := r.randint(20, 200))}-{n + r.randint(2, 12)}"),
        chapter=("the chapter number", range(2, 16)),
        day=("the due day", WEEKDAYS),
        teacher=(
            "the teacher with the title",
            lambda r: f"{r.choice(['Mr.', 'Ms.'])} {r.choice(SURNAMES)}",
        ),
    )
