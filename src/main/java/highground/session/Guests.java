package highground.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.storage.Preferences;
import highground.view.tv.Invitation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/** Who may join, and who has joined. Change it on the table's thread; any thread may read it. */
public final class Guests {
    public static final int MOST = 16;

    private static final String KEY = "guests";
    private static final int CODE = 6;
    private static final int GM_CODE = 10;

    private final Preferences preferences;
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Guest> all = new CopyOnWriteArrayList<>();
    private final Set<Integer> here = ConcurrentHashMap.newKeySet();
    /** By key, why the last few devices lost their seats. */
    private final Cache<String, String> farewells =
            Caffeine.newBuilder().maximumSize(4L * MOST).build();

    private String code = "";
    private Optional<Invitation> gmInvitation = Optional.empty();
    private boolean locked;
    private int run;
    private volatile Optional<Invitation> invitation = Optional.empty();

    Guests(Preferences preferences) {
        this.preferences = preferences;
        // If what was stored cannot be read, everyone joins anew.
        Refusal.of(() -> {
            Values kept = preferences.group(KEY);
            run = kept.number("run", 0);
            locked = kept.flag("locked", false);
            code = kept.text("code", "");
            all.addAll(kept.groups("seated").stream().map(Guest::of).limit(MOST).toList());
        });
    }

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    /** Devices can reach the table at this address from now on. Gives a number that no earlier opening had. */
    public int open(String address) {
        code = code.length() < CODE ? Codes.code(CODE) : code;
        invitation = Optional.of(Codes.invitation(address, "", code));
        run++;
        changed();
        return run;
    }

    /** The seats are kept for the next time. */
    public void close() {
        invitation = Optional.empty();
        gmInvitation = Optional.empty();
        here.clear();
        all.removeIf(guest -> !guest.admitted());
        changed();
    }

    /** Absent while no device can reach the table. */
    public Optional<Invitation> invitation() {
        return invitation;
    }

    /** It works once, and any earlier one no longer does. */
    public Invitation inviteGm() {
        Invitation next = Codes.invitation(invitation.orElseThrow().address(), "gm", Codes.code(GM_CODE));
        gmInvitation = Optional.of(next);
        changed();
        return next;
    }

    public void withdrawGmCode() {
        gmInvitation = Optional.empty();
    }

    /** The one that has not been used yet. */
    public Optional<Invitation> gmInvitation() {
        return gmInvitation;
    }

    /** Gives the device's token. A TV needs no code, since it has no keyboard, and is shown nothing until it is admitted. */
    public String join(Guest.Role role, String typed) {
        boolean gm = role == Guest.Role.GM;
        Refusal.unless(
                role == Guest.Role.TV
                        || Codes.matches(gm ? gmInvitation.map(Invitation::code).orElse("") : code, typed),
                gm ? "That is not the GM’s code, or it has been used." : "That is not this table’s code.");
        Refusal.unless(gm || !locked, "The table is locked. Ask the GM to unlock it.");
        makeRoom(gm);
        String token = Codes.token();
        int number = IntStream.iterate(1, next -> next + 1)
                .filter(free -> all.stream().noneMatch(guest -> guest.number() == free))
                .findFirst()
                .orElseThrow();
        all.add(new Guest(number, Codes.keyOf(token), role, List.of(), gm));
        gmInvitation = gmInvitation.filter(_ -> !gm);
        changed();
        return token;
    }

    /** Nobody can fill the table by knocking: the longest waiting gives way. The GM gets in whatever it takes. */
    private void makeRoom(boolean forGm) {
        if (all.size() >= MOST) {
            all.remove(all.stream()
                    .filter(guest -> !guest.admitted() || (forGm && !isHere(guest)))
                    .min(Comparator.comparing(Guest::admitted).thenComparing(guest -> guest.role() != Guest.Role.TV))
                    .orElseThrow(() ->
                            new Refusal("The table has " + MOST + " devices already. Ask the GM to unseat one.")));
        }
    }

    public Optional<Guest> withToken(String token) {
        return withKey(Codes.keyOf(token));
    }

    public Optional<Guest> withKey(String key) {
        return all.stream().filter(guest -> guest.key().equals(key)).findFirst();
    }

    /** In the order in which they came. */
    public List<Guest> all() {
        return List.copyOf(all);
    }

    public boolean isHere(Guest guest) {
        return here.contains(guest.number());
    }

    /** Whether any device is there to be shown something. */
    public boolean anyWatch() {
        return all.stream().anyMatch(guest -> guest.admitted() && isHere(guest));
    }

    public void setHere(Guest guest, boolean present) {
        if (present ? here.add(guest.number()) : here.remove(guest.number())) {
            changed();
        }
    }

    /** A player who asks for other heroes gives up the seat, and must be admitted anew. */
    void claim(Guest guest, List<HeroClaim> heroes) {
        Refusal.unless(guest.role() == Guest.Role.PLAYER, "Only a player chooses a hero.");
        replace(guest, guest.with(heroes, false));
    }

    /** A hero has one player, so whoever had them before loses them: that is how a new phone takes over. */
    public void admit(int number, String name) {
        Guest guest = all.stream()
                .filter(each -> each.number() == number
                        && each.asksToJoin()
                        && each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("That device no longer asks to join."));
        for (Guest other : all) {
            List<HeroClaim> left = other.heroes().stream()
                    .filter(hero -> guest.heroes().stream().noneMatch(hero::isLike))
                    .toList();
            if (other.admitted() && left.size() < other.heroes().size()) {
                if (left.isEmpty()) {
                    forget(other, "Another device plays " + other.name() + " now.");
                } else {
                    all.set(all.indexOf(other), other.with(left, true));
                }
            }
        }
        replace(guest, guest.with(guest.heroes(), true));
    }

    /** Its token stops working. */
    public void unseat(int number) {
        all.stream()
                .filter(guest -> guest.number() == number)
                .forEach(guest -> forget(
                        guest,
                        guest.admitted() ? "The GM has unseated this device." : "The GM did not admit this device."));
        changed();
    }

    /** What to tell a device whose token no longer works, or empty. */
    public String farewell(String token) {
        return farewellByKey(Codes.keyOf(token));
    }

    public String farewellByKey(String key) {
        return Objects.requireNonNullElse(farewells.getIfPresent(key), "");
    }

    private void forget(Guest guest, String why) {
        farewells.put(guest.key(), why);
        all.remove(guest);
        here.remove(guest.number());
    }

    public boolean isLocked() {
        return locked;
    }

    public void lock(boolean on) {
        locked = on;
        changed();
    }

    /** Those who are seated stay. */
    public void renewCode() {
        code = Codes.code(CODE);
        invitation = invitation.map(old -> Codes.invitation(old.address(), "", code));
        all.stream().filter(guest -> !guest.admitted()).forEach(guest -> forget(guest, "The table has a new code."));
        changed();
    }

    void replace(Guest before, Guest after) {
        all.replaceAll(guest -> guest.key().equals(before.key()) ? after : guest);
        changed();
    }

    private void changed() {
        List<Values> seated =
                all.stream().filter(Guest::admitted).map(Guest::values).toList();
        preferences.put(
                KEY,
                Values.of("run", run).with("locked", locked).with("code", code).with("seated", seated));
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
