package highground.importers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import highground.combat.Encounter;
import highground.forms.Refusal;
import highground.pictures.TestPictures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitlesTest extends MapFolder {
    private Encounter picture(String name) throws Exception {
        return open(name + ".png", TestPictures.png(40, 40)).encounter();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the-litch-and-his-tomb           | The Litch and His Tomb
            halls_of_pain                    | Halls of Pain
            sampleMap                        | Sample Map
            Red Tower - Base                 | Red Tower - Base
            Half-Moon Inn [30 x 20] (1)      | Half-Moon Inn
            keep [12]                        | Keep
            Inn_Floor1_47x34_140             | Inn Floor 1
            old-mill-30x20-140dpi-gridless   | Old Mill
            Sunken Temple - 72 DPI - No Grid | Sunken Temple
            Docks (Gridded) - night v2       | Docks - Night
            cave.v1.2_4k                     | Cave
            dark%20forest_100px              | Dark Forest
            McGregor's farm                  | McGregor's Farm
            the grid of doom                 | The Grid of Doom
            level 2                          | Level 2
            IMG_20240101_1200                | Untitled Map
            3fa85f64-5717-4562-b3fc-2c963f66 | Untitled Map
            30x20                            | Untitled Map
            """)
    void aFilesNameIsTidiedIntoATitle(String name, String title) throws Exception {
        assertEquals(title, picture(name).name());
    }

    @Test
    void aTypedTitleIsKeptAsTypedAndCannotBeEmpty() throws Exception {
        Encounter map = picture("yard");

        assertEquals("the_pit 3x3", after(map, new SetTitle(" the_pit\n3x3 ")).name());
        assertThrows(Refusal.class, () -> after(map, new SetTitle(" ")));
    }
}
