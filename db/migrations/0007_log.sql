CREATE TABLE `inspection_mails` (
	`operation_id` text NOT NULL,
	`user_id` text NOT NULL,
	`last_checked_on` text,
	PRIMARY KEY(`operation_id`, `user_id`),
	FOREIGN KEY (`operation_id`) REFERENCES `operations`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `log_entries` (
	`sequence` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`root_id` text NOT NULL,
	`operation_id` text NOT NULL,
	`kind` text NOT NULL,
	`date` text NOT NULL,
	`problem_id` text,
	`struck` integer NOT NULL,
	`user_id` text NOT NULL,
	`photo_id` text,
	`entry` text NOT NULL,
	FOREIGN KEY (`operation_id`) REFERENCES `operations`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`photo_id`) REFERENCES `files`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `log_entries_id_unique` ON `log_entries` (`id`);--> statement-breakpoint
CREATE INDEX `log_entries_by_kind` ON `log_entries` (`operation_id`,`kind`,`date`);--> statement-breakpoint
CREATE INDEX `log_entries_by_date` ON `log_entries` (`operation_id`,`date`);--> statement-breakpoint
CREATE INDEX `log_entries_by_root` ON `log_entries` (`root_id`);--> statement-breakpoint
CREATE INDEX `log_entries_by_problem` ON `log_entries` (`problem_id`) WHERE "log_entries"."problem_id" is not null;--> statement-breakpoint
CREATE INDEX `log_entries_by_photo` ON `log_entries` (`photo_id`) WHERE "log_entries"."photo_id" is not null;--> statement-breakpoint
CREATE TABLE `permit_files` (
	`file_id` text PRIMARY KEY NOT NULL,
	`operation_id` text NOT NULL,
	FOREIGN KEY (`file_id`) REFERENCES `files`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`operation_id`) REFERENCES `operations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `permit_files_by_operation` ON `permit_files` (`operation_id`);--> statement-breakpoint
CREATE TABLE `schedule_items` (
	`id` text PRIMARY KEY NOT NULL,
	`operation_id` text NOT NULL,
	`title` text NOT NULL,
	`due` text NOT NULL,
	FOREIGN KEY (`operation_id`) REFERENCES `operations`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `schedule_items_by_operation` ON `schedule_items` (`operation_id`);--> statement-breakpoint
CREATE TRIGGER log_entries_no_update BEFORE UPDATE ON log_entries BEGIN SELECT RAISE(ABORT, 'A log entry cannot be changed'); END;
--> statement-breakpoint
CREATE TRIGGER log_entries_no_delete BEFORE DELETE ON log_entries BEGIN SELECT RAISE(ABORT, 'A log entry cannot be changed'); END;
