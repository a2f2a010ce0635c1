package highground.evening;

import highground.campaign.Campaign;
import highground.campaign.OpenCampaign;
import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.seats.Interaction;
import highground.storage.UnusableFile;
import highground.view.Handout;
import highground.view.Showing;
import highground.view.Target;
import highground.view.TvSetup;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Says who may run an errand, and runs it. */
public final class Errands {
    private final Evening evening;
    private final Guest guest;
    private final Supplier<Interaction> seat;
    private final Consumer<String> say;

    /** @param seat the guest's, at whatever table is in play when it is asked for */
    public Errands(Evening evening, Guest guest, Supplier<Interaction> seat, Consumer<String> say) {
        this.evening = evening;
        this.guest = guest;
        this.seat = seat;
        this.say = say;
    }

    public static void requireGm(Guest guest) {
        Refusal.unless(guest.role() == Guest.Role.GM, "That is for the GM to do.");
    }

    /** Throws the refusal, if there is one. */
    public void run(Errand errand) {
        if (!(errand instanceof Errand.Ask)) {
            requireGm(guest);
        }
        Guests guests = evening.guests();
        Show show = evening.show();
        switch (errand) {
            case Errand.Ask(List<String> figures) -> guests.claim(guest, evening.claimsFor(figures));
            case Errand.Admit(int number, String name) -> guests.admit(number, name);
            case Errand.Unseat(int number) -> {
                Refusal.unless(number != guest.number(), "That is this device. Unseat it from another.");
                guests.unseat(number);
            }
            case Errand.InviteGm _ -> {
                if (guests.gmInvitation().isEmpty()) {
                    guests.inviteGm();
                }
            }
            case Errand.Lock(boolean on) -> guests.lock(on);
            case Errand.RenewCode _ -> guests.renewCode();
            case Errand.ShowCode(boolean on) -> show.invite(on);
            case Errand.DrawCurtain(boolean on) -> show.curtain(on);
            case Errand.ShowHandout(int index, String label, boolean beside) -> {
                List<Handout> all = evening.campaign().handouts();
                Refusal.unless(
                        index >= 0
                                && index < all.size()
                                && all.get(index).label().equals(label),
                        "The handouts have changed. Look again.");
                show.present(Optional.of(new Showing(all.get(index), beside)));
            }
            case Errand.AimTv(TvSetup.Aim aim) -> show.change(show.settings().with(TvSettings.AIM.key(), aim.name()));
            case Errand.FrameTv(TvSetup.Frame frame) ->
                show.change(show.framing(frame).with(TvSettings.AIM.key(), TvSetup.Aim.FRAME.name()));
            case Errand.Add add ->
                new Roster(campaign())
                        .add(
                                add.entry(),
                                Target.aimedAt(add.at(), seat.get().screen().map()),
                                add.copies(),
                                add.hidden(),
                                seat.get());
            case Errand.Open(String encounter, boolean withParty) -> open(encounter, withParty);
            case Errand.Heed(Notices.Kind about, String choice) ->
                evening.notices().choose(evening.open().inPlay(), seat.get(), about, choice);
            case Errand.RestParty _ -> {
                if (campaign().rest()) {
                    say.accept("The party has rested.");
                }
            }
        }
    }

    private OpenCampaign campaign() {
        return evening.open().inPlay().campaign().through(seat.get());
    }

    private void open(String encounter, boolean withParty) {
        OpenEncounter open = evening.open();
        Shelves shelves = new Shelves(evening);
        Campaign wanted = shelves.campaignOf(encounter);
        String staying = withParty ? open.setOut(wanted) : "";
        open.keepTv(false);
        try {
            Optional<Encounter> ready = shelves.ready(encounter);
            if (ready.isPresent()) {
                open.tryOut(ready.get(), wanted);
            } else {
                open.resume(encounter);
            }
        } catch (UnusableFile unusable) {
            throw new Refusal(String.valueOf(unusable.getMessage()));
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
        return evening.campaign().handouts();
    }
}
