package cqm.sizing.naming;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Groups of English words, by what they say about the data when they occur in the name of a table or column. All words
 * are in the singular.
 */
public enum WordCategory {
    /** Makes a number or a text a point in time. */
    TIME("at ts time timestamp datetime date dt tstamp epoch milli micro nano when created occurred recorded"),
    /** A number that rises with each new row. */
    SEQUENCE("seq seqno seqnum sequence offset lsn"),
    /** A time or period that describes a thing, and does not advance as rows arrive. */
    FIXED_TIME("birth birthday birthdate dob born founded model vintage"),
    /** A time that is how long something took. */
    DURATION("response elapsed lap finish wait processing load total avg average duration latency"),

    HOUR("hour hourly hr yyyymmddhh ymdh datehour"),
    MINUTE("minute yyyymmddhhmm"),
    DAY("day daily yyyymmdd yymmdd ddmmyy ddmmyyyy mmddyyyy ymd doy"),
    WEEK("week weekly wk yyyyww"),
    MONTH("month monthly yyyymm yymm mmyyyy ym"),
    QUARTER("quarter quarterly"),
    YEAR("year yearly yr yyyy season"),
    /** A bucket whose period the name does not give. */
    BUCKET("bucket bkt partition period window slot slice interval timeslot timeframe epoch bin chunk segment block"),
    /** A number that the application makes up to spread rows. */
    SHARD("shard salt stripe hash split"),

    CONSTANT("dummy constant const singleton fixed placeholder"),
    /** Has a handful of values, or a few that most rows share. */
    FEW("""
        status state country nation nationality continent region gender sex flag level severity priority type kind
        tier plan role stage phase currency language lang locale environment env platform os browser weekday dow
        active enabled deleted archived processed published verified done visibility datacenter dc method outcome
        result error reason rating mode"""),
    /** Has a few hundred values. */
    COUNTRY("country nation nationality"),
    /** Sorts rows into groups, of which there may be many. */
    CATEGORY("""
        category genre department dept division sector industry brand city province county district zone
        area market action operation verb protocol color colour sport league topic"""),

    /** A machine, which sends rows steadily for as long as it exists. */
    MACHINE("""
        sensor device host hostname server node machine meter probe gateway station router switch beacon tracker
        camera thermostat turbine engine pump valve motor inverter battery charger plc robot drone satellite boiler
        vehicle truck vessel aircraft fleet scooter imei mac ip serial instrument appliance wearable monitor detector
        transmitter antenna tower buoy elevator printer kiosk terminal atm pod container vm cpu gpu disk interface
        service microservice app component logger collector endpoint api metric timeseries signal symbol ticker
        exchange queue pipeline wsid controller generator compressor reader scanner broker radar cell firewall"""),
    /** May or may not be a machine, so the name of the rows has to decide. */
    MAYBE_MACHINE("""
        car bus train ship vin agent application asset equipment thing instance process series stock pair port panel
        unit"""),
    /** A person, or a thing that people make and add to. */
    PERSON("""
        user uid username login email customer client member account person people author owner buyer seller employee
        student teacher patient doctor player guest visitor subscriber follower followee friend sender recipient
        receiver driver rider passenger actor creator artist profile contact card wallet post video photo article
        blog story tweet comment thread conversation chat room channel product item sku listing book movie song album
        playlist course document file page project issue ticket hotel restaurant tag hashtag aggregate entity
        persistence content pet group class venue calendar organizer stream manager tutor donor merchant vendor
        household family contract policy forum board"""),
    /** Something that comes to an end, after which it gets no more rows. */
    EPISODE("""
        session trip ride journey flight voyage run job task build trace request order shipment package parcel delivery
        cart checkout payment transaction invoice booking reservation game match race workout call meeting auction
        workflow execution upload batch experiment incident case claim saga correlation tracking"""),

    /** In a column's name, shows that a machine filled it in. */
    MEASURED("""
        measured sampled observed captured collected sensed read lat latitude speed rpm celsius kwh watt cpu memory
        altitude"""),
    /** Rows that only machines make. */
    TELEMETRY("""
        reading measurement metric sample telemetry observation datapoint timeseries tick heartbeat ping gps heart
        coordinate temperature temp humidity pressure voltage vibration heartrate bpm vital syslog packet"""),
    /** Rows that arrive quickly, unless they all belong to one person. */
    STREAM("""
        event log audit click clickstream impression pageview view visit hit request trace span usage raw location
        position price rate error exception alarm access tracking"""),
    /** In a time's name, shows that the row is an appointment. */
    PLANNED("scheduled due planned begin"),
    /** Rows that people make, or that arrive seldom, whatever the partition key is. */
    OCCASIONAL("""
        order purchase invoice bill payment booking reservation appointment review rating comment reply post ticket
        subscription rental trip ride calibration maintenance inspection repair installation deployment release
        firmware upgrade version config configuration setting assignment ownership owner registration schedule
        incident outage note user member dividend snapshot backup loan claim episode login notification"""),
    /** Rows of a list that stays short. */
    REFERENCE("""
        country state province region city currency language locale timezone holiday category type code setting config
        configuration option parameter property preference flag feature permission role plan lookup dictionary
        translation string label template rule policy migration version schema metadata lock leader lease node cluster
        namespace endpoint tenant office branch warehouse airport team department"""),
    /** Rows that sum up a period or a group. */
    SUMMARY("stat statistic summary total count counter rollup agg avg average rank ranking top latest last current"),
    /** Rows that are removed once they have been dealt with. */
    WORK("queue job task outbox pending todo backlog work retry"),

    /** Ends the name of an identifier. */
    ID("id uuid guid timeuuid uid"),
    /** Before a noun, makes it another row's: {@code parent_comment_id}. */
    ANOTHER("""
        parent child root previous prev next first last latest original source target related linked ref external
        reply to from of quoted replaced"""),
    /** Says how a thing is identified or stored, not what it is. */
    FILLER("""
        id uuid guid timeuuid key pk name code number num no nr ref address addr iso str text value data info detail
        table tbl cf history list set map index idx archive record entry all v"""),
    /** A table of mixed rows, which its name does not describe. */
    FEED("timeline feed inbox outbox mailbox wall stream activity chat conversation ledger journal log audit trail"),
    /** What the rows of such a table are. */
    FEED_ITEM("""
        event message post tweet activity notification entry log audit transaction record item email mail story"""),
    /** Things that keep being added, so that a collection of them grows without limit. */
    PILE("""
        follower following friend fan subscriber member like vote view visit comment reply review message notification
        event log history reading measurement order transaction purchase post click"""),
    /** A value that is a whole file. */
    FILE("file video image photo picture audio attachment pdf movie document media"),
    /** One piece of a value that is split over rows. */
    PIECE("chunk part piece block segment offset seq sequence thumbnail");

    /** Short forms, and plurals that no rule gives. */
    static final Map<String, String> SPELLINGS = Map.of(
            "msg", "message",
            "txn", "transaction",
            "tx", "transaction",
            "evt", "event",
            "notif", "notification",
            "acct", "account",
            "cust", "customer",
            "svc", "service",
            "statuses", "status",
            "buses", "bus");

    /** Words that applications use for one thing. */
    private static final Map<String, String> SYNONYMS =
            Map.of("reservation", "booking", "purchase", "order", "transfer", "transaction", "tweet", "post");

    private static final Map<String, Set<WordCategory>> BY_WORD = new HashMap<>();

    static {
        for (WordCategory sense : values()) {
            for (String word : sense.words.replace('\n', ' ').split(" ", -1)) {
                BY_WORD.computeIfAbsent(word, w -> EnumSet.noneOf(WordCategory.class))
                        .add(sense);
            }
        }
    }

    private final String words;

    WordCategory(String words) {
        this.words = words;
    }

    public boolean has(String word) {
        return BY_WORD.getOrDefault(word, Set.of()).contains(this);
    }

    /** True if the two nouns name one thing, even where a plural was undone wrongly, as in "cooky". */
    public static boolean isSame(String noun, String other) {
        return stem(noun).equals(stem(other));
    }

    private static String stem(String noun) {
        String word = SYNONYMS.getOrDefault(noun, noun);
        int end = word.length();
        while (end > 3 && "eiy".indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        return word.substring(0, end);
    }

    static boolean knows(String word) {
        return BY_WORD.containsKey(word);
    }
}
