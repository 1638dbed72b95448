<?php
// The colours that an author can set, as --slide-puzzle-<name>.

namespace SlidePuzzle;

defined( 'ABSPATH' ) || exit;

/** A hex colour, with or without `#`, or a colour's name. Anything more could load an address. */
function read_colour( string $text ): ?string {
	$colour = strtolower( trim( $text ) );
	if ( preg_match( HEX_COLOUR, $colour, $hex ) ) {
		return "#$hex[1]";
	}
	return in_array( $colour, CSS_COLOUR_NAMES, true ) ? $colour : null;
}

function colour_declarations( array $settings ): string {
	$declarations = '';
	foreach ( COLOURS as $name ) {
		$colour        = read_colour( $settings[ $name ] ?? '' );
		$declarations .= $colour ? "--slide-puzzle-$name:$colour;" : '';
	}
	return $declarations;
}
