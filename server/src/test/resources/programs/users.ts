const TABLE: string = "users";

export const bad = `INSERT INTO ${TABLE} (user_id, nmae) VALUES (?, ?)`;
//                                                 ^^^^ error unknown-column
export const clean = "DELETE FROM " + TABLE + " WHERE user_id = ?";
export const hole = (set: string) => `UPDATE users SET ${set} WHERE user_id = ?`;
export const label = "insert coin";
