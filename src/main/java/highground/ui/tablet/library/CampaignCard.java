package highground.ui.tablet.library;

import highground.campaign.Campaign;
import highground.campaign.Hero;
import highground.combat.game.FigureStatus;
import highground.forms.Field;
import highground.storage.HandoutFiles;
import highground.storage.Home;
import highground.storage.format.LongNames;
import highground.table.views.Views;
import highground.ui.map.nodes.PortraitNode;
import highground.ui.tablet.parts.FileRequest;
import highground.ui.tablet.parts.Layouts;
import highground.ui.tablet.parts.OffThread;
import highground.ui.tablet.parts.Panels;
import highground.ui.tablet.parts.Parts;
import highground.ui.touch.FxmlController;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The head of the library: the campaign's name, what can be done with it, and how its party stands. */
final class CampaignCard extends FxmlController {

    private final Home home;
    private final Panels panels;
    private final LibraryPage page;
    private Campaign campaign;

    @FXML
    private VBox root;

    @FXML
    private FlowPane others;

    @FXML
    private HBox head;

    @FXML
    private Label title;

    @FXML
    private Button plainCurtain;

    @FXML
    private HBox naming;

    @FXML
    private TextField name;

    @FXML
    private HBox namingButtons;

    @FXML
    private FlowPane party;

    CampaignCard(Home home, Panels panels, LibraryPage page, Campaign campaign) {
        this.home = home;
        this.panels = panels;
        this.page = page;
        this.campaign = campaign;
        load();
        Parts.limit(
                name,
                Field.LONGEST_TEXT,
                () -> panels.say("A name can have at most " + Field.LONGEST_TEXT + " characters."));
    }

    /** @param settingOut the same campaign with the party that would travel */
    void show(Campaign next, Campaign settingOut) {
        campaign = next;
        title.setText(next.title());
        Layouts.show(head, true);
        Layouts.show(naming, false);
        Layouts.show(plainCurtain, !next.curtain().isEmpty());
        List<Campaign> all = home.campaigns().all();
        Layouts.fill(others, all, this::chip);
        Layouts.show(others, all.stream().anyMatch(other -> !other.id().equals(next.id())));
        Layouts.fill(party, settingOut.party(), hero -> hero(settingOut, hero));
        party.getChildren().add(Parts.button("New hero", "mdi2a-account-plus-outline", page::newHero));
        if (!settingOut.party().isEmpty()) {
            party.getChildren().add(Parts.button("Rest", "mdi2c-campfire", page::rest));
        }
    }

    private Node chip(Campaign other) {
        ToggleButton chip = Parts.toggle(other.title(), other.id().equals(campaign.id()), _ -> page.show(other));
        chip.setMaxWidth(280);
        chip.setAccessibleText("Campaign " + other.title());
        return chip;
    }

    private Node hero(Campaign of, Hero hero) {
        FigureStatus status = of.status(hero);
        List<String> parts = new ArrayList<>(List.of(status.summary()));
        status.badges().forEach(badge -> parts.add(badge.text()));
        hero.conditions().forEach(condition -> parts.add(condition.name()));
        VBox words = Parts.lines(0, Parts.line(hero.name(), "strong"), Parts.line(String.join(" · ", parts), "dim"));
        words.setMaxWidth(420);
        HBox card = Parts.across(10, new PortraitNode(home.pictures(), Views.portrait(hero.profile()), 42), words);
        card.getStyleClass().add("hero");
        return card;
    }

    private void change(UnaryOperator<Campaign> change) {
        home.campaigns().find(campaign.id()).map(change).ifPresent(changed -> {
            home.campaigns().keep(changed);
            page.show(changed);
        });
    }

    private void askName(String now, Button keep) {
        name.setText(now);
        name.setOnAction(_ -> keep.fire());
        namingButtons.getChildren().setAll(keep, Parts.button("Cancel", "", () -> page.show(campaign)));
        Layouts.show(head, false);
        Layouts.show(naming, true);
        name.requestFocus();
    }

    private String typed() {
        root.requestFocus();
        return LongNames.fitted(name.getText().strip());
    }

    @FXML
    void rename() {
        Runnable keep = () -> change(now -> now.withName(typed()));
        askName(campaign.name(), Parts.button("Keep this name", "mdi2c-check", keep, "primary"));
    }

    @FXML
    void create() {
        askName("", Parts.button("Choose its game", "", () -> page.newCampaign(typed()), "primary"));
    }

    @FXML
    void chooseCurtain() {
        panels.chooseFile(new FileRequest(
                FileRequest.Kind.CURTAIN,
                file -> OffThread.run(
                        () -> HandoutFiles.picture(file, home.pictures()),
                        picture -> {
                            change(now -> now.withCurtain(picture));
                            panels.say("The TV shows that picture whenever the map is hidden.");
                        },
                        panels::say)));
    }

    @FXML
    void clearCurtain() {
        change(now -> now.withCurtain(""));
    }

    @FXML
    void export() {
        page.export();
    }

    @FXML
    void delete() {
        page.delete();
    }
}
