package highground.ui.tablet.library;

import highground.campaign.Campaign;
import highground.combat.Encounter;
import highground.combat.game.Rulesets;
import highground.pictures.PictureStore;
import highground.print.Paper;
import highground.print.Printout;
import highground.storage.Bundle;
import highground.storage.Home;
import highground.storage.library.CampaignBundle;
import highground.storage.library.LostPictures;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;

/** Takes an encounter or a campaign out of the app as a file. */
public final class Exports {
    private final Panels panels;
    private final PictureStore pictures;
    private final Rulesets games;

    public Exports(Panels panels, PictureStore pictures, Rulesets games) {
        this.panels = panels;
        this.pictures = pictures;
        this.games = games;
    }

    /** Asks where to put it. The encounter is read off the UI thread. */
    public void export(String name, OffThread.Work<Encounter> read) {
        export(name, read, () -> {});
    }

    /** The same, for a caller that must know when the file is on the disk. */
    public void export(String name, OffThread.Work<Encounter> read, Runnable written) {
        panels.chooseSaveFile(
                "Export " + name,
                name + "." + Bundle.EXTENSION,
                file -> OffThread.write(
                        () -> {
                            Encounter encounter = read.run();
                            new Bundle(games, pictures).write(encounter, file);
                            return "Exported as " + file.getFileName()
                                    + LostPictures.of(encounter, pictures).inExport();
                        },
                        sentence -> {
                            written.run();
                            panels.say(sentence);
                        },
                        panels::say));
    }

    /** Asks for the paper and where to put the PDF. */
    public void print(Encounter encounter) {
        ToggleGroup papers = new ToggleGroup();
        List<Node> choices =
                Stream.of(Paper.values()).map(paper -> choice(paper, papers)).toList();
        panels.chooseFile(new FileRequest(
                FileRequest.Kind.SAVE,
                "Print at one inch a square",
                encounter.name() + "." + Printout.EXTENSION,
                choices,
                file -> {
                    Printout printout = new Printout(
                            pictures, (Paper) papers.getSelectedToggle().getUserData());
                    panels.say("Painting the pages of " + file.getFileName() + "…");
                    OffThread.write(() -> printout.write(encounter, file), panels::say, panels::say);
                }));
    }

    private static Node choice(Paper paper, ToggleGroup papers) {
        ToggleButton button = new ToggleButton(paper.title());
        button.setMinWidth(80);
        button.setUserData(paper);
        button.setToggleGroup(papers);
        button.setSelected(paper == Paper.usualIn(Locale.getDefault()));
        // A second tap would leave no paper chosen.
        button.setOnAction(_ -> button.setSelected(true));
        return button;
    }

    /** The whole campaign, with every encounter as it stands. */
    public void export(Home home, Campaign campaign) {
        panels.chooseSaveFile(
                "Export " + campaign.title(),
                campaign.title() + "." + Bundle.EXTENSION,
                file -> OffThread.write(
                        () -> new CampaignBundle(games, home).write(campaign, file), panels::say, panels::say));
    }
}
