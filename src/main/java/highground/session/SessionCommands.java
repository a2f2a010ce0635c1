package highground.session;

import highground.campaign.Campaign;
import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.combat.figure.Profile;
import highground.combat.game.StatBlocks;
import highground.forms.Phrases;
import highground.forms.Refusal;
import highground.importers.MonsterFile;
import highground.seats.SeatController;
import highground.storage.UnusableFile;
import highground.view.tv.Handout;
import highground.view.tv.ShownHandout;
import highground.view.tv.TvSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Checks who may give a session command, and carries it out. */
public final class SessionCommands {
    private final Session session;
    private final Guest guest;
    private final Supplier<SeatController> seat;
    private final Consumer<String> say;

    /** @param seat the guest's, at whatever table is in play when it is asked for */
    public SessionCommands(Session session, Guest guest, Supplier<SeatController> seat, Consumer<String> say) {
        this.session = session;
        this.guest = guest;
        this.seat = seat;
        this.say = say;
    }

    public static void requireGm(Guest guest) {
        Refusal.unless(guest.role() == Guest.Role.GM, "That is for the GM to do.");
    }

    /** Throws the refusal, if there is one. */
    public void run(SessionCommand command) {
        if (!(command instanceof SessionCommand.Ask)) {
            requireGm(guest);
        }
        Guests guests = session.guests();
        Presentation presentation = session.presentation();
        switch (command) {
            case SessionCommand.Ask(List<String> figures) -> guests.claim(guest, session.claimsFor(figures));
            case SessionCommand.Admit(int number, String name) -> guests.admit(number, name);
            case SessionCommand.Unseat(int number) -> {
                Refusal.unless(number != guest.number(), "That is this device. Unseat it from another.");
                guests.unseat(number);
            }
            case SessionCommand.InviteGm _ -> {
                if (guests.gmInvitation().isEmpty()) {
                    guests.inviteGm();
                }
            }
            case SessionCommand.Lock(boolean on) -> guests.lock(on);
            case SessionCommand.RenewCode _ -> guests.renewCode();
            case SessionCommand.ShowCode(boolean on) -> presentation.invite(on);
            case SessionCommand.DrawCurtain(boolean on) -> presentation.curtain(on);
            case SessionCommand.ShowHandout(int index, String label, boolean beside) -> {
                List<Handout> all = session.campaign().handouts();
                Refusal.unless(
                        index >= 0
                                && index < all.size()
                                && all.get(index).label().equals(label),
                        "The handouts have changed. Look again.");
                presentation.present(Optional.of(new ShownHandout(all.get(index), beside)));
            }
            case SessionCommand.AimTv(TvSetup.Aim aim) ->
                presentation.change(presentation.settings().with(TvSettings.AIM.key(), aim.name()));
            case SessionCommand.FrameTv(TvSetup.Frame frame) ->
                presentation.change(presentation.framing(frame).with(TvSettings.AIM.key(), TvSetup.Aim.FRAME.name()));
            case SessionCommand.Add add -> new Roster(campaign()).add(add, seat.get());
            case SessionCommand.Open(String encounter, boolean withParty) -> open(encounter, withParty);
            case SessionCommand.Heed(Notices.Kind about, String choice) ->
                session.notices().choose(session.open().inPlay(), seat.get(), about, choice);
            case SessionCommand.PasteFoes(String text) -> pasteFoes(text);
            case SessionCommand.RestParty _ -> {
                if (campaign().rest()) {
                    say.accept("The party has rested.");
                }
            }
        }
    }

    private void pasteFoes(String text) {
        Optional<StatBlocks> reader = session.campaign().rules().statBlocks();
        List<StatBlocks.Creature> all =
                MonsterFile.read(text, reader.orElseThrow(() -> new Refusal("This game has no stat blocks.")));
        List<Profile> foes = all.stream().map(StatBlocks.Creature::profile).toList();
        campaign().change(now -> now.withFoes(foes));
        String names = Phrases.list(foes.stream().map(Profile::name).toList(), 3);
        say.accept("Now under Add: " + names + ". "
                + String.join(" ", all.getFirst().leftOut()));
    }

    private OpenCampaign campaign() {
        return session.open().inPlay().campaign().through(seat.get());
    }

    private void open(String encounter, boolean withParty) {
        OpenEncounter open = session.open();
        EncounterCatalog catalog = new EncounterCatalog(session);
        Campaign wanted = catalog.campaignOf(encounter);
        String staying = withParty ? open.setOut(wanted) : "";
        open.keepTv(false);
        try {
            Optional<Encounter> ready = catalog.ready(encounter);
            if (ready.isPresent()) {
                open.tryOut(ready.get(), wanted);
            } else {
                open.resume(encounter);
            }
        } catch (UnusableFile unusable) {
            throw new Refusal(unusable.getMessage());
        }
        if (withParty
                && !campaign().absent().isEmpty()
                && !(campaign().hasEntry() && campaign().bringParty(Optional.empty()))) {
            say.accept("This map has no entry. Place the party with Add. " + staying);
        } else if (!staying.isEmpty()) {
            say.accept(staying);
        }
    }

    public List<Roster.Entry> roster() {
        requireGm(guest);
        return new Roster(campaign()).entries();
    }

    public List<Handout> handouts() {
        requireGm(guest);
        return session.campaign().handouts();
    }
}
