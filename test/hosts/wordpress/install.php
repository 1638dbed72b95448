<?php
// Installs the site in the current folder, with an administrator and an author.

define( 'WP_INSTALLING', true );

/** Replaces WordPress's own, which would send mail. */
function wp_new_blog_notification() {}

require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

$password = $argv[1];
wp_install( 'Puzzle corner', 'admin', 'admin@example.com', false, '', $password );
// Avatars would come from another site.
update_option( 'show_avatars', 0 );

$author = wp_insert_user(
	array(
		'user_login' => 'author',
		'user_pass'  => $password,
		'role'       => 'author',
	)
);
$preferences = array( 'core/edit-post' => array( 'welcomeGuide' => false ) );
update_user_meta( $author, 'wp_persisted_preferences', $preferences );
