/** Foundry VTT scenes, packs and modules. */
@NullMarked
package highground.importers.foundry;

import org.jspecify.annotations.NullMarked;
