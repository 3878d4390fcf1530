"""Japanese names of units, time zones, months and weekdays, from CLDR."""

from collections.abc import Iterator

from babel import Locale
from babel.units import get_unit_name

from tasksets.ja._family import Family, records, words
from tasksets.ja._wording import asking, rewriting
from tasksets.relation import Relation

SOURCE = "CLDR"
JAPANESE = Locale("ja")
UNITS = records("""
length-kilometer:km length-meter:m length-centimeter:cm length-millimeter:mm length-micrometer:μm
length-nanometer:nm length-mile:mi length-yard:yd length-foot:ft length-inch:in area-hectare:ha
area-square-meter:m² area-square-kilometer:km² area-square-centimeter:cm² volume-liter:L
volume-deciliter:dL volume-milliliter:mL volume-cubic-meter:m³ volume-cubic-centimeter:cm³
volume-gallon:gal mass-kilogram:kg mass-gram:g mass-milligram:mg mass-microgram:μg mass-pound:lb
mass-ounce:oz mass-carat:ct digital-terabyte:TB digital-gigabyte:GB digital-megabyte:MB
digital-petabyte:PB duration-millisecond:ms duration-nanosecond:ns electric-ampere:A
electric-milliampere:mA electric-ohm:Ω electric-volt:V energy-kilocalorie:kcal energy-joule:J
energy-kilojoule:kJ energy-kilowatt-hour:kWh force-newton:N frequency-hertz:Hz
frequency-kilohertz:kHz frequency-megahertz:MHz frequency-gigahertz:GHz light-lux:lx
light-candela:cd light-lumen:lm power-watt:W power-kilowatt:kW power-megawatt:MW
pressure-pascal:Pa pressure-hectopascal:hPa pressure-kilopascal:kPa temperature-kelvin:K
angle-radian:rad concentr-mole:mol speed-meter-per-second:m/s speed-kilometer-per-hour:km/h
""")
ZONES = words("""
Asia/Tokyo Asia/Seoul Asia/Shanghai Asia/Taipei Asia/Hong_Kong Asia/Manila Asia/Bangkok
Asia/Jakarta Asia/Singapore Asia/Kuala_Lumpur Asia/Dubai Asia/Tehran Asia/Baghdad Asia/Riyadh
Asia/Karachi Asia/Dhaka Asia/Colombo Asia/Kabul Asia/Tashkent Asia/Ulaanbaatar Europe/London
Europe/Paris Europe/Berlin Europe/Rome Europe/Madrid Europe/Lisbon Europe/Amsterdam
Europe/Brussels Europe/Vienna Europe/Zurich Europe/Prague Europe/Warsaw Europe/Budapest
Europe/Athens Europe/Helsinki Europe/Stockholm Europe/Oslo Europe/Copenhagen Europe/Dublin
Europe/Moscow America/New_York America/Chicago America/Denver America/Los_Angeles America/Toronto
America/Vancouver America/Mexico_City America/Havana America/Lima America/Bogota America/Santiago
America/Sao_Paulo America/Anchorage America/Detroit Africa/Cairo Africa/Nairobi Africa/Lagos
Africa/Johannesburg Africa/Casablanca Africa/Dakar Australia/Sydney Australia/Melbourne
Australia/Perth Australia/Brisbane Pacific/Auckland Pacific/Honolulu Pacific/Guam
""")


def relations() -> Iterator[Relation]:
    yield from units()
    yield from zones()
    yield from calendar_words()


def unit_name(unit: str, language: str) -> str:
    return str(get_unit_name(unit, "long", language))


def units() -> Iterator[Relation]:
    family = Family("quantity-unit", "School", SOURCE)
    own_symbols = Family(family.name, family.category, f"{SOURCE}, model-labelled")
    yield from own_symbols.both(
        "symbol",
        asking("この単位の記号"),
        asking("この単位記号の日本語での読み方"),
        [(unit_name(unit, "ja"), symbol) for unit, symbol in UNITS],
    )
    pairs = [(unit_name(unit, "en"), unit_name(unit, "ja")) for unit, _ in UNITS]
    yield family.ask("from-english", rewriting("英語の単位名", "日本語"), pairs)


def zones() -> Iterator[Relation]:
    yield from Family("city-zone-identifier", "Smart Devices", SOURCE).both(
        "iana",
        asking("この地名に対応するIANAのタイムゾーンID"),
        asking("このタイムゾーンIDに含まれる地名の日本語表記"),
        [(JAPANESE.time_zones[zone]["city"], zone) for zone in ZONES],
    )


def calendar_words() -> Iterator[Relation]:
    family = Family("month-weekday-translation", "Liberal Arts", SOURCE)

    def names(locale: Locale, width: str = "wide") -> list[str]:
        months, days = locale.months["stand-alone"][width], locale.days["stand-alone"][width]
        return [months[month] for month in range(1, 13)] + [days[day] for day in range(7)]

    for tag in ("en", "fr", "de", "es", "it"):
        language = JAPANESE.languages[tag]
        yield from family.both(
            tag,
            rewriting("月や曜日の名前", language),
            rewriting(f"{language}の月名・曜日名", "日本語"),
            zip(names(JAPANESE), names(Locale(tag)), strict=True),
        )
    pairs = zip(names(Locale("en"), "abbreviated"), names(JAPANESE), strict=True)
    yield family.ask("abbreviated", rewriting("英語の月や曜日の略語", "日本語"), pairs)
