package highground.rules.fifth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import highground.TextMap;
import highground.combat.Encounter;
import highground.combat.commands.AddFigures;
import highground.combat.game.StatBlocks;
import highground.forms.Refusal;
import highground.forms.Values;
import highground.geometry.Cell;
import highground.rules.fifth.sheet.Ability;
import highground.rules.fifth.sheet.Sheet;
import highground.rules.fifth.sheet.Weapon;
import highground.table.Fights;
import highground.tactics.Rating;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

public class StatBlocksTest {
    public static final String OLD = """
        ## Cinder Drake
        *Large dragon, chaotic evil*
        **Armor Class** 16 (scales)
        **Hit Points** 68 (8d10 + 24)
        **Speed** 30 ft., fly 60 ft., swim 20 ft.
        | STR | DEX | CON | INT | WIS | CHA |
        |:-:|:-:|:-:|:-:|:-:|:-:|
        | 18 (+4) | 8 (−1) | 16 (+3) | 7 (−2) | 11 (+0) | 9 (−1) |
        **Saving Throws** Dex +2, Con +6
        **Damage Resistances** cold
        **Damage Immunities** fire
        **Condition Immunities** poisoned
        **Senses** darkvision 60 ft., passive Perception 10
        **Challenge** 5 (1,800 XP)
        ***Smoldering.*** Straw that the drake lies on catches fire.
        ### Actions
        ***Multiattack.*** The drake makes three attacks: one with its bite and two with its claws.
        ***Bite.*** *Melee Weapon Attack:* +7 to hit, reach 10 ft., one target. *Hit:* 11 (2d6 + 4) piercing damage plus 3 (1d6) fire damage.
        ***Claw.*** *Melee Weapon Attack:* +7 to hit, reach 5 ft., one target. *Hit:* 8 (1d8 + 4) slashing damage.
        ***Ash Breath (Recharge 5–6).*** The drake breathes ash in a 30-foot cone. Each creature in that area must make a DC 14 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.
        ### Legendary Actions
        ***Snap.*** The drake makes a bite attack.
        """;

    private static final String NEW = """
        Cinder Drake
        Large Dragon, Chaotic Evil
        AC 16 Initiative −1 (9)
        HP 68 (8d10 + 24)
        Speed 30 ft., Fly 60 ft., Swim 20 ft.
        MOD SAVE MOD SAVE MOD SAVE
        Str 18 +4 +4 Dex 8 −1 +2 Con 16 +3 +6
        Int 7 −2 −2 Wis 11 +0 +0 Cha 9 −1 −1
        Resistances Cold
        Immunities Fire; Poisoned
        Senses Darkvision 60 ft.; Passive Perception 10
        CR 5 (XP 1,800; PB +3)
        Traits
        Smoldering. Straw that the drake lies on catches fire.
        Actions
        Multiattack. The drake makes one Bite attack and two
        Claw attacks.
        Bite. Melee Attack Roll: +7, reach 10 ft. Hit: 11 (2d6
        + 4) Pierc-
        ing damage plus 3 (1d6) Fire damage.
        Claw. Melee Attack Roll: +7, reach 5 feet. Hit: 8 (1d8 + 4)
        Slashing damage.
        Ash Breath (Recharge
        5–6). Dexterity Saving Throw: DC 14, each creature in a 30-
        foot Cone. Failure: 21 (6d6) Fire damage. Success: Half damage.
        Legendary Actions
        Snap. The drake makes a bite attack.
        """;

    private final StatBlocks reader = new Fifth().statBlocks().orElseThrow();

    @Test
    void bothWordingsGiveTheSameSheetAndNameWhatIsLeftOut() {
        StatBlocks.Creature drake = reader.read(OLD).getFirst();
        assertEquals(
                drake.profile(),
                reader.read(NEW.replace("\n", "\r\n")).getFirst().profile());
        Sheet sheet = new Sheet(drake.profile().sheet());
        assertEquals(
                List.of(2, 16, 60, 6, 3),
                List.of(
                        drake.profile().size(),
                        sheet.armorClass(),
                        sheet.fly(),
                        sheet.save(Ability.CON),
                        sheet.attacksPerAction()));
        assertEquals(
                new Weapon("Bite", 7, 10, 0, 0, "2d6+4 piercing + 1d6 fire"),
                sheet.weapons().getFirst());
        assertEquals(List.of("Bite", "Claw", "Claw"), sheet.values().texts(Sheet.MULTIATTACK));
        assertEquals(
                Values.of("name", "Ash Breath")
                        .with("area", "cone")
                        .with("feet", 30)
                        .with("save", "dex")
                        .with("dc", 14)
                        .with("damage", "6d6 fire")
                        .with("half", true)
                        .with("recharge", 5),
                sheet.powers().getFirst().row());
        assertEquals(
                List.of(List.of("cold"), List.of("fire")),
                List.of(sheet.values().texts("resistant"), sheet.values().texts("immune")));
        assertEquals(List.of("Smoldering is left to you.", "Its legendary actions are left to you."), drake.leftOut());
    }

    @Test
    void otherTextGetsASentenceAndHalfABlockNamesWhatIsMissing() {
        assertTrue(assertThrows(Refusal.class, () -> reader.read("Eggs\nMilk\nLarge onions"))
                .reason()
                .contains("no stat block"));
        assertTrue(reader.read(OLD.replaceFirst(".*Hit Points.*\n", ""))
                .getFirst()
                .leftOut()
                .contains("Its hit points are missing."));
        assertTrue(reader.read(OLD.substring(0, OLD.indexOf("| STR")))
                .getFirst()
                .leftOut()
                .contains("No attack was found."));
        assertEquals(2000, reader.read((OLD + NEW).repeat(1000)).size());
        assertTrue(assertThrows(
                        Refusal.class,
                        () -> reader.read("X\nTiny beast\nAC 1\nHP 1\nSpeed 5 ft.\n".repeat(StatBlocks.MOST + 1)))
                .reason()
                .contains("more than"));
    }

    /** The limit only ends a pattern that would run for hours. */
    @Test
    @Timeout(120)
    void aMangledBlockIsRefusedOrGivesAFigureThatPlays() {
        Random random = new Random(5);
        Encounter yard = TextMap.of("A.......", "........", "........", "........", "........")
                .sheet("A", "hp", 30)
                .encounter(new Fifth());
        List<String> noise = List.of(
                "\n",
                "(",
                "9",
                "99999999999",
                " ",
                "-\n",
                "<",
                "*",
                "[",
                "Aa ",
                "d",
                "DC 99 ",
                "plus 1 ",
                "AC 5\n",
                "makes one ");
        int read = 0;
        for (int round = 0; round < 400; round++) {
            StringBuilder text = new StringBuilder(random.nextBoolean() ? OLD : NEW);
            for (int cuts = random.nextInt(1, 7); cuts > 0; cuts--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(30),
                        noise.get(random.nextInt(noise.size())).repeat(round % 40 == 0 ? 50_000 : random.nextInt(3)));
            }
            List<StatBlocks.Creature> found = new ArrayList<>();
            var _ = Refusal.of(() -> found.addAll(reader.read(text.toString())));
            for (StatBlocks.Creature creature : found.stream().limit(2).toList()) {
                read++;
                assertEquals(
                        1,
                        new Rating(
                                        Fights.play(yard, new AddFigures(creature.profile(), 1, new Cell(3, 0), false)),
                                        1,
                                        round)
                                .play(1, _ -> {})
                                .fights());
            }
        }
        assertTrue(read > 300, read + " were read");
    }
}
