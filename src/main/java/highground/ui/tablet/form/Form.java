package highground.ui.tablet.form;

import highground.forms.Field;
import highground.forms.Values;
import java.util.List;

/** The controls for a list of fields. */
interface Form {
    void show(List<Field> fields, Values values);
}
