"""Classifying a number by a rule that the instruction states."""

from collections.abc import Iterator

from tasksets.en._asking import Procedures, items
from tasksets.relation import Relation

# Each rule is: the request, how the input is shown, the limits of the bands, and their labels.
Rule = tuple[str, str, tuple[int, ...], str]

RULES: dict[tuple[str, str], list[Rule]] = {
    ("reading-band", "Health"): [
        ("Classify this resting pulse", "{} bpm", (40, 60, 101, 140), "low, normal, high"),
        ("Classify this adult BMI", "BMI {}", (19, 25, 30, 42), "normal, overweight, obese"),
        ("Rate the day's step count", "{} steps", (900, 5000, 10000, 18000), "low, fair, active"),
        ("Check the steps against the goal", "{} steps", (2000, 8000, 15000), "missed, met"),
        ("Rate this cholesterol", "{} mg/dL", (130, 200, 240, 300), "desirable, borderline, high"),
        ("Label these hours of sleep", "{} hours", (2, 7, 10, 15), "short, typical, long"),
        ("Rate this noise level", "{} dB", (25, 60, 85, 120), "quiet, loud, harmful"),
        ("Give the patient's age group", "{} years old", (2, 18, 65, 95), "child, adult, senior"),
    ],
    ("reading-band", "News"): [
        ("Describe this temperature", "{} C", (-10, 10, 25, 40), "cold, mild, hot"),
        ("Say what will fall at this temperature", "{} F", (5, 33, 65), "snow, rain"),
        ("Describe this wind", "{} km/h", (0, 20, 62, 88), "light, brisk, gale"),
        ("Label this humidity", "{}% humidity", (10, 30, 61, 100), "dry, comfortable, humid"),
        ("Rate this air quality index", "AQI {}", (5, 51, 101, 200), "good, moderate, poor"),
        ("Choose the rainfall warning", "{} mm", (1, 30, 60, 120), "none, yellow, red"),
        ("Report the visibility", "{} m", (50, 1000, 5000, 9900), "fog, haze, clear"),
    ],
    ("reading-band", "Smart Devices"): [
        ("Pick the battery icon color", "Battery at {}%", (1, 20, 50, 101), "red, yellow, green"),
        ("Set the thermostat mode", "The room is {} F", (50, 66, 77, 95), "heat, off, cool"),
        ("Rate this download speed", "{} Mbps", (1, 25, 100, 500), "slow, average, fast"),
        ("Decide on a storage alert", "Disk {}% full", (30, 80, 101), "ok, warning"),
        ("Rate this network delay", "Ping: {} ms", (5, 50, 150, 400), "good, fair, poor"),
        ("Set the porch light for this light level", "{} lux", (0, 100, 900), "on, off"),
        ("Tell the sprinkler what to do", "Soil moisture {}%", (5, 35, 80), "water, wait"),
        ("Choose the fan speed", "CPU at {} C", (30, 50, 75, 99), "low, medium, high"),
    ],
    ("reading-band", "School"): [
        ("Mark this exam result", "{} points", (20, 60, 101), "fail, pass"),
        ("Give the letter grade", "Score: {}", (40, 60, 70, 80, 90, 101), "F, D, C, B, A"),
        ("Award a medal for this score", "{} points", (40, 70, 90, 101), "bronze, silver, gold"),
        ("Flag this pupil's attendance", "{}% attendance", (55, 85, 101), "concern, fine"),
        ("Check the essay's length", "{} words", (150, 400, 601, 950), "short, right, long"),
        ("Place the learner", "Test score {}", (5, 40, 75, 101), "basic, intermediate, advanced"),
    ],
    ("reading-band", "Economy"): [
        ("Decide the shipping for this cart", "Cart total ${}", (5, 50, 150), "paid, free"),
        ("Say who approves this expense", "${}", (10, 100, 1000, 5000), "self, manager, director"),
        ("Give the loyalty tier", "{} points", (10, 500, 2000, 6000), "basic, silver, gold"),
        ("Check this stock level", "{} in stock", (0, 20, 90), "reorder, enough"),
        ("Size this company", "{} employees", (10, 50, 250, 900), "small, medium, large"),
        ("Label this invoice by its age", "{} days old", (2, 31, 90), "current, overdue"),
        ("Choose the postage class", "{} g", (10, 100, 1000, 5000), "letter, packet, parcel"),
    ],
}


def relations() -> Iterator[Relation]:
    for (name, category), rules in RULES.items():
        for request, given, limits, labels in rules:
            yield Procedures(name, category).grade(request, given, limits, items(labels))
